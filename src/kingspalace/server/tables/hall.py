"""All the tables: opening them, loading them on demand, and letting idle ones go."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress

import msgspec

from kingspalace.engine.registry import find_game
from kingspalace.server.identity import new_code
from kingspalace.server.settings import Settings
from kingspalace.server.store import NoSuchTable, Store, StoreError
from kingspalace.server.tables.autopilot import Judge
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Room
from kingspalace.server.tables.listings import table_listing
from kingspalace.server.tables.state import State
from kingspalace.server.tables.table import Table
from kingspalace.server.workers import Workers

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60


class Hall:
    def __init__(self, store: Store, settings: Settings, bots: Workers) -> None:
        self.live: dict[str, Table] = {}
        self._store = store
        self._settings = settings
        self._bots = bots
        self._id = secrets.token_hex(8)
        self._loading: dict[str, asyncio.Task[None]] = {}
        store.subscribe(self)

    async def open(self, device: str, game: str, set_up: Judge) -> str:
        """Makes a table, and returns its code. The first person that `set_up` adds is its host."""
        kind = find_game(game)
        draft = Draft(State(Room(kind.name, kind.rulebook.combine(None))), device, {device})
        set_up(draft)
        entry = msgspec.json.encode(draft.entry(None))
        while True:
            code = new_code()
            if await self._store.create(code, code, entry, table_listing(code, draft.state)):
                log.info("A table was opened for %s.", kind.title)
                return code

    async def find(self, code: str) -> Table:
        while (table := self.live.get(code)) is None or table.ended:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        table.used_at = time.monotonic()
        return table

    async def _load(self, code: str) -> None:
        try:
            entries = await self._store.read(code)
            self.live[code] = Table(code, entries, self._store, self._settings, self._bots, self._id)
        finally:
            del self._loading[code]

    async def tidy(self) -> None:
        """One round of looking after the live tables."""
        idle_since = time.monotonic() - self._settings.idle_seconds
        for code, table in list(self.live.items()):
            if not table.viewers:
                if table.used_at < idle_since:
                    del self.live[code]
            elif table.behind:
                table.spawn(table.catch_up())
            elif self._store.shared:
                table.say_who_is_here()
                table.presence.recount()
                await table.publish()

    async def expire(self) -> None:
        tables, games = self._settings.keep_tables_days, self._settings.keep_games_days
        with suppress(StoreError):
            if tables and (codes := await self._store.expire_tables(time.time() - tables * DAY)):
                log.info("Deleted %d tables that had not changed for %g days.", len(codes), tables)
                for code in codes:
                    if table := self.live.pop(code, None):
                        await table.end(NoSuchTable())
            if games and (count := await self._store.expire_games(time.time() - games * DAY)):
                log.info("Deleted %d games that ended over %g days ago.", count, games)

    # News of the other servers, from the store.

    def appended(self, table: str, number: int) -> None:
        if (live := self.live.get(table)) and number >= live.state.entries:
            live.spawn(live.catch_up())

    def heard(self, table: str, message: bytes) -> None:
        if live := self.live.get(table):
            live.spawn(live.hear(message))

    def missed(self) -> None:
        for live in self.live.values():
            live.spawn(live.catch_up())
            live.say_who_is_here(asking=True)
