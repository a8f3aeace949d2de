"""The store, as the server sees it. Entries, summaries and records are bytes that it never looks into."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from . import queries
from .database import Connection, Database
from .queries import FinishedGame, Listed, Listing
from .worker import Committer, Worker

# PostgreSQL carries a notice of up to 8,000 bytes.
MAX_BROADCAST = 7000
# Old games are deleted this many to a commit, so that no move waits behind a long one.
GAMES_A_SWEEP = 200


class Listener(Protocol):
    """News of the other servers on the same database. Called on the event loop."""

    def appended(self, table: str, number: int) -> None: ...

    def heard(self, table: str, message: bytes) -> None: ...

    def missed(self) -> None:
        """Some news may have been lost: catch up from the log."""


class Store:
    """An append-only log for each table, and the finished games. Any method may raise `StoreError`."""

    def __init__(self, database: Database) -> None:
        self.name = database.name
        self.shared = database.shared
        self._database = database
        self._reader = Worker(database, "store-reader")
        self._committer = Committer(database)
        self._sender = secrets.token_hex(8)
        self._stop = threading.Event()
        self._watcher: threading.Thread | None = None

    async def create(self, table: str, code: str, entry: bytes, listing: Listing | None = None) -> bool:
        """Starts a table's log with entry number 0. False if the id or the code is taken."""
        return await self._committer.write(table, lambda db: queries.create(db, table, code, entry, listing))

    async def append(
        self,
        table: str,
        number: int,
        entry: bytes,
        listing: Listing | None = None,
        finished: FinishedGame | None = None,
    ) -> bool:
        """Commits entry `number`; or returns False, with nothing changed, if that is not the log's next number.

        In the same commit, `listing` replaces the table's, and `finished` replaces any game with its id.
        After a `StoreError` the entry is nearly always absent; but if the connection broke while committing,
        it may be there, and then the next append loses to it.
        """

        def work(db: Connection) -> bool:
            won = queries.append(db, table, number, entry, listing, finished)
            if won and self.shared:
                db.announce(f"{self._sender}\nappended\n{table}\n{number}")
            return won

        return await self._committer.write(table, work)

    async def read(self, table: str, since: int = 0) -> list[bytes]:
        """The entries from number `since` on. Raises `NoSuchTable`."""
        return await self._reader.run(lambda db: queries.read(db, table, since))

    async def find(self, code: str) -> str | None:
        """The table that has this code."""
        return await self._reader.run(lambda db: queries.find(db, code))

    async def tables_of(self, person: str) -> list[Listed]:
        """The tables on a person's list, the last to change first."""
        return await self._reader.run(lambda db: queries.tables_of(db, person))

    async def delete(self, table: str) -> None:
        """Deletes a table and frees its code. Its finished games stay."""
        await self._committer.write(table, lambda db: queries.delete(db, table))

    async def games_of(self, person: str) -> list[Listed]:
        """The finished games on a person's list, newest first."""
        return await self._reader.run(lambda db: queries.games_of(db, person))

    async def record(self, game: str, person: str) -> bytes | None:
        """A finished game's record, if it is on that person's list."""
        return await self._reader.run(lambda db: queries.record(db, game, person))

    async def forget_game(self, game: str, person: str) -> bool:
        """Takes a game off a person's list, and deletes it when it is on nobody's. False if it wasn't on theirs."""
        return await self._committer.write(game, lambda db: queries.forget_game(db, game, person))

    async def expire_tables(self, before: float) -> list[str]:
        """Deletes the tables that last changed before that time, in seconds since 1970, and returns them."""
        return [
            table
            for table in await self._reader.run(lambda db: queries.idle_tables(db, before))
            if await self._committer.write(table, partial(queries.delete_if_idle, table=table, before=before))
        ]

    async def expire_games(self, before: float) -> int:
        """Deletes the games that ended before that time, and counts them."""
        total = 0
        while deleted := await self._committer.write("", lambda db: queries.expire_games(db, before, GAMES_A_SWEEP)):
            total += deleted
        return total

    async def check(self) -> None:
        """Raises `StoreError` unless the database answers."""
        await self.find("")

    def subscribe(self, listener: Listener) -> None:
        """Starts passing news to the one listener. It is told `missed` as soon as it can hear."""
        loop = asyncio.get_running_loop()

        def on_loop(callback: Callable[..., None], *arguments: object) -> None:
            if not self._stop.is_set():
                loop.call_soon_threadsafe(callback, *arguments)

        def on_notice(notice: str) -> None:
            match notice.split("\n", 3):
                case [self._sender, *_]:
                    pass
                case [_, "appended", table, number]:
                    on_loop(listener.appended, table, int(number))
                case [_, "said", table, message]:
                    on_loop(listener.heard, table, message.encode())

        self._watcher = threading.Thread(
            target=self._database.watch,
            args=(on_notice, partial(on_loop, listener.missed), self._stop),
            name="store-watcher",
            daemon=True,
        )
        self._watcher.start()

    def broadcast(self, table: str, message: bytes) -> None:
        """Sends UTF-8 text to the other servers' listeners. It is not stored, and may be lost."""
        if len(message) > MAX_BROADCAST:
            raise ValueError(f"A broadcast holds at most {MAX_BROADCAST} bytes, not {len(message)}.")
        if self.shared and not self._stop.is_set():
            notice = f"{self._sender}\nsaid\n{table}\n{message.decode()}"
            sent = self._committer.write(table, lambda db: db.announce(notice))
            sent.add_done_callback(lambda outcome: outcome.cancelled() or outcome.exception())

    async def close(self) -> None:
        """Commits what is queued, and lets go of the database."""
        if self._stop.is_set():
            return
        self._stop.set()
        if self._watcher is not None:
            await asyncio.to_thread(self._watcher.join, 1)
        await self._reader.close()
        await self._committer.close()
