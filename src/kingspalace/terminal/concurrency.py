"""Running things side by side, in ways that never keep the program from quitting."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")


async def in_a_thread(work: Callable[[], Result]) -> Result:
    """Like `asyncio.to_thread`, except that Python doesn't wait for the work when it exits."""
    outcome: Future[Result] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    answer = asyncio.wrap_future(outcome)
    try:
        # A Ctrl-C that lands just as the loop goes to sleep is heard only when the loop next wakes.
        while not answer.done():
            await asyncio.wait([answer], timeout=0.25)
        return answer.result()
    finally:
        answer.cancel()


async def until_one_ends(*works: Coroutine[Any, Any, None]) -> None:
    """Runs the coroutines until one ends. Cancels the rest, and raises that one's error, if it had one."""
    jobs = [asyncio.create_task(work) for work in works]
    try:
        for job in (await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED))[0]:
            job.result()
    finally:
        for job in jobs:
            job.cancel()
        await asyncio.wait(jobs)
