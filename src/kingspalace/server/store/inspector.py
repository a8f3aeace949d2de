"""Looks through a whole database for damage, which a move meets only in the few pages that it touches."""

import asyncio
import logging
import time

from kingspalace.tables.storage import StoreError

from .database import Database

log = logging.getLogger(__name__)

# An inspection is followed by a rest this many times as long, so inspections take a thousandth of a core at most.
REST = 1000
# The inspection of a large database outlasts this wait, and counts for a later check.
PATIENCE_SECONDS = 1


class Inspector:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._inspection: asyncio.Task[None] | None = None
        self._next_at = 0.0
        self._found_damage = False

    async def check(self) -> None:
        """Raises `StoreError` once an inspection has found damage."""
        is_due = not self._found_damage and time.monotonic() >= self._next_at
        if self._inspection is None or (self._inspection.done() and is_due):
            self._inspection = asyncio.create_task(self._inspect())
        await asyncio.wait([self._inspection], timeout=PATIENCE_SECONDS)
        if self._found_damage:
            raise StoreError("damaged")

    async def _inspect(self) -> None:
        began = time.monotonic()
        if damage := await asyncio.to_thread(self._database.find_damage):
            self._found_damage = True
            log.error("%s is damaged (%s). Stop the server, and run: kingspalace restore", self._database.name, damage)
        self._next_at = began + REST * (time.monotonic() - began)
