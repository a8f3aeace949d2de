"""Threads that own a connection each, so that the event loop never waits for a disk or a network."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from kingspalace.tables.storage import StoreError

from .database import Connection, Database

T = TypeVar("T")
log = logging.getLogger(__name__)

# On a busy server, writes gather for this many seconds and share one commit, which halves the CPU that a move costs.
GATHER = 0.025
# From this many writes in a commit, the whole event loop sleeps while the next writes gather.
CROWD = 6
# Turns of the event loop between a socket's message and its write, or between a commit and the messages that it causes.
TURNS = 3
# After this many seconds with no move, SQLite's commits go from its `-wal` file into the database's own.
QUIET_SECONDS = 2.0


class Worker:
    """One thread, whose connection is opened when needed and dropped at any error of the database's."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._connection: Connection | None = None
        self._complaint = ""

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()

    def _attempt(self, work: Callable[[Connection], T]) -> T:
        try:
            if self._connection is None or not self._connection.is_alive():
                self._disconnect()
                self._connection = self._database.connect()
            result = work(self._connection)
        except Exception as error:
            trouble = self._database.diagnose(error)
            if trouble is None:
                raise
            self._disconnect()
            self._complain(" ".join(str(error).split()))
            raise trouble from error
        if self._complaint:
            self._complaint = ""
            log.info("%s works again.", self._database.name)
        return result

    def _complain(self, complaint: str) -> None:
        # An outage fails every move in the same way: once is enough for the log.
        if complaint != self._complaint:
            self._complaint = complaint
            log.error("%s: %s", self._database.name, complaint)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(Exception):
                connection.close()


class Write(NamedTuple):
    key: str
    work: Callable[[Connection], Any]
    outcome: "asyncio.Future[Any]"


async def _block_loop_until(deadline: float) -> None:
    """Moves that arrive now must wait for the next commit anyway, and reading them together beats waking for each."""
    for _ in range(TURNS):
        await asyncio.sleep(0)
    time.sleep(max(0.0, deadline - time.monotonic()))
    for _ in range(TURNS):
        await asyncio.sleep(0)


class Committer:
    """Commits writes in groups. Each caller resumes only when its write is on the disk."""

    def __init__(self, database: Database) -> None:
        self._worker = Worker(database, "store-writer")
        self._waiting: list[Write] = []
        self._last_key: str | None = None
        self._draining: asyncio.Task[None] | None = None
        self._checkpointing: asyncio.Task[None] | None = None
        self._is_quiet = self._needs_checkpoint = False

    def write(self, key: str, work: Callable[[Connection], T]) -> "asyncio.Future[T]":
        """Queues `work`, which changes only the table, game or device called `key`. Housekeeping's key is empty."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(Write(key, work, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return outcome

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        if self._checkpointing is not None:
            self._checkpointing.cancel()
        await self._worker.close()

    async def _drain(self) -> None:
        while self._waiting:
            # Servers that all lock rows in one order can't deadlock. The sort is stable, so first come is first served.
            group = sorted(self._waiting, key=lambda write: write.key)
            self._waiting, began = [], time.monotonic()
            await self._commit(group)
            # A lone table has nobody to share a commit with, and never has to wait.
            alone = group[0].key == group[-1].key == self._last_key
            self._last_key = group[-1].key
            if len(group) >= CROWD:
                await _block_loop_until(began + GATHER)
            elif not alone:
                await asyncio.sleep(GATHER)

    async def _commit(self, group: list[Write]) -> None:
        committing = False

        def transact(db: Connection) -> list[Any]:
            nonlocal committing
            with db.transaction():
                results = [write.work(db) for write in group]
                committing = True
            return results

        try:
            results = await self._worker.run(transact)
        except Exception as error:
            outage = isinstance(error, StoreError) and error.code != "damaged"
            if len(group) > 1 and not outage and not committing:
                # One write is at fault, and must not take the others down.
                for write in group:
                    await self._commit([write])
                return
            for write in group:
                if not write.outcome.done():
                    write.outcome.set_exception(error)
        else:
            for write, result in zip(group, results, strict=True):
                if not write.outcome.done():
                    write.outcome.set_result(result)
            # A monitor may make a trial write every second, so housekeeping doesn't put the checkpoint off.
            if group[-1].key:
                self._is_quiet = False
            self._needs_checkpoint = True
            if self._checkpointing is None or self._checkpointing.done():
                self._checkpointing = asyncio.create_task(self._checkpoint_when_quiet())

    async def _checkpoint_when_quiet(self) -> None:
        # After a failure, the next commit starts this again.
        with suppress(StoreError):
            while self._needs_checkpoint:
                self._is_quiet = True
                await asyncio.sleep(QUIET_SECONDS)
                if self._is_quiet:
                    self._needs_checkpoint = False
                    if not await self._worker.run(lambda db: db.checkpoint()):
                        self._needs_checkpoint = True
