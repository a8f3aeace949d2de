"""The little that differs between SQLite and PostgreSQL. All of it blocks, so the store calls it from threads."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from kingspalace.tables.storage import StoreError


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    def execute(self, sql: str, parameters: tuple[object, ...] = (), /) -> Cursor:
        """Runs one statement, with `?` for each parameter."""

    def transaction(self) -> AbstractContextManager[object]:
        """Commits, durably, on the way out; or rolls back, on an exception."""

    def announce(self, notice: str) -> None:
        """Tells the other servers, if and when the transaction commits."""

    def is_alive(self) -> bool:
        """False once the other end has hung up, as it does when the database restarts."""

    def checkpoint(self) -> bool:
        """Moves every commit into the database's own file. False if a reader is in the way; it never waits."""

    def close(self) -> None: ...


class Database(Protocol):
    shared: bool
    """Whether notices reach other servers."""

    name: str
    """Where it is, with no password."""

    def prepare(self) -> None:
        """Creates or upgrades the schema. A database that isn't ours to change is refused, untouched."""

    def connect(self) -> Connection: ...

    def diagnose(self, error: Exception) -> StoreError | None:
        """What one of the driver's errors means; `None` for any other exception."""

    def watch(self, on_notice: Callable[[str], None], on_gap: Callable[[], None], stop: threading.Event) -> None:
        """Reports other servers' notices, and each stretch in which some may have been lost, until `stop` is set."""

    def find_damage(self) -> str | None:
        """Says what is damaged, if anything. It may take as long as reading the whole database."""

    def copy_to(self, file: Path) -> None:
        """Writes the database, as it was at one instant, to a new SQLite file."""

    def replace_with(self, file: Path, aside: Path) -> None:
        """Uses up a sound SQLite file, and leaves what was here at `aside`. A database that is in use is refused."""
