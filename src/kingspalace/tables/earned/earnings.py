"""One device's facts, in the runtime's store."""

from typing import TypeVar

import msgspec

from kingspalace.tables.earned.facts import Fact, as_rows, key_of, prefix_of
from kingspalace.tables.storage import Facts, Storage

Kind = TypeVar("Kind", bound=Fact)

# Facts are committed in batches, so that no move waits behind a long commit.
FACTS_A_COMMIT = 2000
# The most facts read at once, far more than play produces. A loaded file may bring any number, and decoding them all
# would hold up every table.
FACTS_A_READ = 2000


class Earnings:
    def __init__(self, store: Storage, device: str) -> None:
        self._store = store
        self._device = device

    async def add(self, *facts: Fact) -> int:
        """Adds the facts in one commit, and returns how many were new."""
        return await self._store.earn(self._device, as_rows(*facts))

    async def add_rows(self, facts: Facts) -> int:
        """Adds a whole file's facts, in several commits. If that is cut short, adding them all again does no harm."""
        rows, added = sorted(facts.items()), 0
        for start in range(0, len(rows), FACTS_A_COMMIT):
            added += await self._store.earn(self._device, dict(rows[start : start + FACTS_A_COMMIT]))
        return added

    async def read(self, kind: type[Kind], *parts: str, last: int | None = None) -> list[Kind]:
        """The facts whose keys begin with `parts`, in the order of their keys; or only the `last` few."""
        return await self.read_starting(kind, "".join(f"{part}/" for part in parts), last)

    async def read_starting(self, kind: type[Kind], start: str, last: int | None = None) -> list[Kind]:
        """As `read`, where `start` may end inside a part, as a month does in a date."""
        rows = await self._store.earned(self._device, prefix_of(kind) + start, last or FACTS_A_READ)
        return [msgspec.json.decode(row, type=kind) for row in rows]

    async def count(self, kind: type[Fact], *parts: str) -> int:
        return await self._store.count_earned(self._device, prefix_of(kind, *parts))

    async def drop(self, fact: Fact) -> None:
        await self._store.erase_earned(self._device, key_of(fact))
