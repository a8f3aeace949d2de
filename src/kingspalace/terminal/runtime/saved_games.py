"""The terminal's own database, beside the server's. A game goes on whether or not it can be saved."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path

from kingspalace.server.store import Store, default_database
from kingspalace.server.store.sqlite import Sqlite
from kingspalace.tables.storage import FinishedGame, Keeping, Listing, StoreError

_TRIES = 20
_RETRY_SECONDS = 0.05
_CAUSES = {"full": "its disk is full", "damaged": "it is damaged, or from a newer version"}

# The store logs its troubles for whoever runs a server. Here, the player is told.
logging.getLogger("kingspalace.server.store").addHandler(logging.NullHandler())


def saved_games_file() -> Path:
    return default_database().with_name("terminal.db")


class SavedGames(Store):
    """Stops writing after the first write that fails, so the file still holds the game up to that move.

    Terminals that run at once share the file. If two carry on one game, the first to move is saved.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._file = Sqlite(saved_games_file())
        super().__init__(self._file)
        self.is_saving = True
        self._warn = warn
        self._unsaved_openings: dict[str, bytes] = {}
        self._unsaved_records: dict[str, bytes] = {}

    async def open(self) -> None:
        await self._save(self._prepare)

    async def create(self, table: str, code: str, entry: bytes, listing: Listing | None = None) -> bool:
        is_new = await self._save(lambda: Store.create(self, table, code, entry, listing))
        if not self.is_saving:
            self._unsaved_openings[table] = entry
        return is_new

    async def append(
        self,
        table: str,
        number: int,
        entry: bytes,
        listing: Listing | None = None,
        finished: FinishedGame | None = None,
        keeping: Keeping | None = None,
    ) -> bool:
        is_next = await self._save(lambda: Store.append(self, table, number, entry, listing, finished, keeping))
        if finished and not self.is_saving:
            self._unsaved_records[finished.id] = finished.record
        return is_next

    async def delete(self, table: str) -> None:
        if self.is_saving:
            await super().delete(table)

    async def expire_tables(self, before: float, spare_listed: bool = False) -> list[str]:
        return await super().expire_tables(before, spare_listed) if self.is_saving else []

    async def read(self, table: str, since: int = 0) -> list[bytes]:
        # A live table holds its own state, and reads on only to learn what another terminal has written.
        if table in self._unsaved_openings or (since and not self.is_saving):
            return [] if since else [self._unsaved_openings[table]]
        return await super().read(table, since)

    async def record(self, game: str, person: str) -> bytes | None:
        return self._unsaved_records.get(game) or await super().record(game, person)

    async def earned(self, person: str, prefix: str, last: int | None = None) -> list[bytes]:
        return await super().earned(person, prefix, last) if self.is_saving else []

    async def count_earned(self, person: str, prefix: str) -> int:
        return await super().count_earned(person, prefix) if self.is_saving else 0

    async def _prepare(self) -> bool:
        # When two terminals make the file at once, SQLite refuses one of them instead of making it wait.
        for _ in range(_TRIES):
            try:
                await asyncio.to_thread(self._file.prepare)
                return True
            except StoreError as error:
                if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
        raise StoreError("unavailable")

    async def _save(self, write: Callable[[], Awaitable[bool]]) -> bool:
        if self.is_saving:
            try:
                return await write()
            except StoreError as error:
                self.is_saving = False
                cause = _CAUSES.get(error.code, "it can't be written to, or its disk is full")
                self._warn(f"You can play on, but nothing more is saved in {self.name}: {cause}.")
        return True
