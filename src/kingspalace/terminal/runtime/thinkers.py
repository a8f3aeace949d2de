"""Where the terminal's bots, hints and reviews think."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kingspalace.server.workers import Workers
from kingspalace.tables.refusal import Refusal
from kingspalace.terminal.concurrency import in_a_thread

Result = TypeVar("Result")

_MOST_JOBS = 100


class ThreadThinker:
    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        return await in_a_thread(partial(function, *arguments))


class ProcessThinker:
    """Compiled search holds the interpreter's lock, so in a thread it would freeze a full screen."""

    def __init__(self) -> None:
        self._workers = Workers("thinking", processes=1, capacity=_MOST_JOBS, niceness=0)

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self._workers.run(function, *arguments)
        except Refusal as refusal:
            if refusal.code != "busy":
                raise
        # The worker was lost, which should not cost the game.
        return await ThreadThinker().run(function, *arguments)

    def close(self) -> None:
        # Python prints a traceback if it exits while the pool is still closing its pipes.
        self._workers.close(wait=True)
