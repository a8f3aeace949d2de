"""The queue of bots that want to search. The longer it is, the less each one thinks, so that no wait is long."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

# Numbers of searches for each process. Two are handed over, so that the next is ready when one ends.
HANDED_OVER = 2
LONGEST_AT_FULL_EFFORT = 4
LONGEST = 200


class SearchQueue:
    def __init__(self, processes: int = 1) -> None:
        self.length = 0
        """The searches that are running or waiting."""
        self.moves: dict[Literal["full", "shortened", "unsearched"], int] = {"full": 0, "shortened": 0, "unsearched": 0}
        """How the searching levels' moves have been chosen so far."""
        self._processes = processes
        self._turns = asyncio.Semaphore(HANDED_OVER * processes)

    @property
    def is_full(self) -> bool:
        return self.length >= LONGEST * self._processes

    @property
    def effort(self) -> float:
        """The share of its playouts that a search starting now gets, so that a longer queue is no longer a wait."""
        return min(1.0, LONGEST_AT_FULL_EFFORT * self._processes / max(1, self.length))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self.length += 1
        try:
            async with self._turns:
                yield
        finally:
            self.length -= 1
