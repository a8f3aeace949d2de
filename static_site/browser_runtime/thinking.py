"""Bots, hints, reviews and the lab think in a worker of their own. Jobs cross as pickles, as between processes."""

import asyncio
import pickle
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, cast

from browser_runtime.page import Page, PageError
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.searches import SearchQueue
from kingspalace.words import say

Result = TypeVar("Result")


class OtherWorker:
    def __init__(self, page: Page) -> None:
        self._page = page
        # Jobs wait here, where one that is cancelled can still be dropped.
        self._turn = asyncio.Lock()

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        try:
            async with self._turn:
                outcome = await self._page.ask("think", job=_pack((function, arguments)))
        except PageError as error:
            raise Refusal("busy", say("The browser stopped that piece of work. Try again.")) from error
        result, failure = pickle.loads(b64decode(outcome))
        if failure:
            raise failure
        return cast(Result, result)


class FullSearches(SearchQueue):
    """One player's bots have nobody else to make way for, so they always search at full strength."""

    def __init__(self, thinker: OtherWorker) -> None:
        super().__init__()
        self._thinker = thinker

    @property
    def effort(self) -> float:
        return 1.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with super().turn():
            # An empty job waits for the worker to start, which would otherwise use up a search's time on a slow phone.
            await self._thinker.run(bool)
            yield


def start_thinker(post: Callable[[str], object], options: str) -> Callable[[str], object]:
    """Runs in the other worker. Returns what takes each job."""

    def work(job: str) -> None:
        try:
            function, arguments = pickle.loads(b64decode(job))
            outcome = _pack((function(*arguments), None))
        except Exception as error:
            outcome = _pack((None, error))
        post(outcome)

    return work


def _pack(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()
