"""A database, as the `Storage` that tables need."""

import asyncio
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from kingspalace.tables.storage import Facts, FinishedGame, Keeping, Listed, Listing, OwnGame, Subscriber

from . import queries
from .database import Connection, Database
from .inspector import Inspector
from .worker import Committer, Worker

# PostgreSQL carries a notice of up to 8,000 bytes.
MAX_BROADCAST = 7000
# Games are added or deleted this many to a commit, so that no move waits behind a long one.
GAMES_A_COMMIT = 200
TRIAL_EVERY_SECONDS = 1


class Store:
    """`Storage` says what each method promises."""

    def __init__(self, database: Database) -> None:
        self.name = database.name
        self.shared = database.shared
        self._database = database
        self._reader = Worker(database, "store-reader")
        self._committer = Committer(database)
        self._inspector = Inspector(database)
        self._sender = secrets.token_hex(8)
        self._stop = threading.Event()
        self._watcher: threading.Thread | None = None
        self._trial: asyncio.Future[None] | None = None
        self._next_trial_at = 0.0

    async def create(self, table: str, code: str, entry: bytes, listing: Listing | None = None) -> bool:
        return await self._committer.write(table, lambda db: queries.create(db, table, code, entry, listing))

    async def append(
        self,
        table: str,
        number: int,
        entry: bytes,
        listing: Listing | None = None,
        finished: FinishedGame | None = None,
        keeping: Keeping | None = None,
    ) -> bool:
        def work(db: Connection) -> bool:
            won = queries.append(db, table, number, entry, listing, finished)
            if won and keeping is not None:
                queries.keep(db, table, keeping)
            if won and self.shared:
                db.announce(f"{self._sender}\nappended\n{table}\n{number}")
            return won

        return await self._committer.write(table, work)

    async def read(self, table: str, since: int = 0) -> list[bytes]:
        return await self._reader.run(lambda db: queries.read(db, table, since))

    async def find(self, code: str) -> str | None:
        """The table that has this code."""
        return await self._reader.run(lambda db: queries.find(db, code))

    async def tables_of(self, person: str) -> list[Listed]:
        return await self._reader.run(lambda db: queries.tables_of(db, person))

    async def delete(self, table: str) -> None:
        await self._committer.write(table, lambda db: queries.delete(db, table))

    async def games_of(self, person: str, most: int | None = None) -> list[Listed]:
        return await self._reader.run(lambda db: queries.games_of(db, person, most))

    async def record(self, game: str, person: str) -> bytes | None:
        return await self._reader.run(lambda db: queries.record(db, game, person))

    async def whole_games_of(self, person: str) -> list[OwnGame]:
        return await self._reader.run(lambda db: queries.whole_games_of(db, person))

    async def add_games(self, person: str, games: Sequence[OwnGame]) -> int:
        added = 0
        for start in range(0, len(games), GAMES_A_COMMIT):
            some = games[start : start + GAMES_A_COMMIT]
            added += await self._committer.write(person, partial(queries.add_games, person=person, games=some))
        return added

    async def forget_game(self, game: str, person: str) -> bool:
        return await self._committer.write(game, lambda db: queries.forget_game(db, game, person))

    async def earn(self, person: str, facts: Facts) -> int:
        return await self._committer.write(person, lambda db: queries.earn(db, person, facts))

    async def earned(self, person: str, prefix: str, last: int | None = None) -> list[bytes]:
        return await self._reader.run(lambda db: queries.earned(db, person, prefix, last))

    async def all_earned(self, person: str) -> Facts:
        return await self._reader.run(lambda db: queries.all_earned(db, person))

    async def count_earned(self, person: str, prefix: str) -> int:
        return await self._reader.run(lambda db: queries.count_earned(db, person, prefix))

    async def erase_earned(self, person: str, prefix: str) -> None:
        await self._committer.write(person, lambda db: queries.erase_earned(db, person, prefix))

    async def tables_awaiting_bots(self) -> list[str]:
        return await self._reader.run(queries.tables_awaiting_bots)

    async def expire_tables(self, before: float, spare_listed: bool = False) -> list[str]:
        return [
            table
            for table in await self._reader.run(lambda db: queries.idle_tables(db, before, spare_listed))
            if await self._committer.write(table, partial(queries.delete_if_idle, table=table, before=before))
        ]

    async def expire_games(self, before: float) -> int:
        total = 0
        while deleted := await self._committer.write("", lambda db: queries.expire_games(db, before, GAMES_A_COMMIT)):
            total += deleted
        return total

    async def check(self) -> None:
        """Raises `StoreError` unless the database answers."""
        await self.find("")

    async def check_writing(self) -> None:
        """Raises `StoreError` unless a move could be saved. Anyone may ask, so an answer serves for a while."""
        now = time.monotonic()
        if self._trial is None or (self._trial.done() and now >= self._next_trial_at):
            self._next_trial_at = now + TRIAL_EVERY_SECONDS
            self._trial = self._committer.write("", partial(queries.write_and_erase, table=f"trial-{self._sender}"))
        await asyncio.shield(self._trial)

    async def check_for_damage(self) -> None:
        """Raises `StoreError` if an inspection has found any part of the database damaged."""
        await self._inspector.check()

    def subscribe(self, subscriber: Subscriber) -> None:
        loop = asyncio.get_running_loop()

        def on_loop(callback: Callable[..., None], *arguments: object) -> None:
            if not self._stop.is_set():
                loop.call_soon_threadsafe(callback, *arguments)

        def on_notice(notice: str) -> None:
            match notice.split("\n", 3):
                case [self._sender, *_]:
                    pass
                case [_, "appended", table, number]:
                    on_loop(subscriber.appended, table, int(number))
                case [_, "said", table, message]:
                    on_loop(subscriber.heard, table, message.encode())

        self._watcher = threading.Thread(
            target=self._database.watch,
            args=(on_notice, partial(on_loop, subscriber.missed), self._stop),
            name="store-watcher",
            daemon=True,
        )
        self._watcher.start()

    def broadcast(self, table: str, message: bytes) -> None:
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
