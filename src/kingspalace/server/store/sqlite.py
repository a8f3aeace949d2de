"""The default database: one SQLite file, in WAL mode, synced at every commit."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kingspalace.tables.storage import StoreError, Trouble

from . import schema

APPLICATION_ID = int.from_bytes(b"KPal", "big")
DIALECT = {"bytes": "BLOB", "clustered": "WITHOUT ROWID"}

TROUBLES: dict[int, Trouble] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
    sqlite3.SQLITE_IOERR: "read_only",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class SqliteConnection(sqlite3.Connection):
    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.execute("BEGIN IMMEDIATE")
        with self:
            yield

    def announce(self, notice: str) -> None:
        """A file has one server, so there is nobody to tell."""

    def is_alive(self) -> bool:
        return True

    def setting(self, name: str) -> int:
        return int(self.execute(f"PRAGMA {name}").fetchone()[0])


class Sqlite:
    shared = False

    def __init__(self, file: Path) -> None:
        self.file = file.absolute()
        self.name = str(self.file)

    def prepare(self) -> None:
        try:
            if not self.file.exists():
                self.file.parent.mkdir(parents=True, exist_ok=True)
                # Only the owner may read the file, since it holds the deal of every game in progress.
                self.file.touch(mode=0o600)
            with closing(self._open("ro")) as db:
                self._version(db)
            with closing(self.connect()) as db:
                db.execute("PRAGMA journal_mode = WAL")
                with db.transaction():
                    version = schema.migrate(db, self._version(db), DIALECT)
                    db.execute(f"PRAGMA user_version = {version}")
                    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        except StoreError:
            raise
        except (OSError, sqlite3.Error) as error:
            raise self._cannot_use(error) from error

    def connect(self) -> SqliteConnection:
        db = self._open("rw")
        try:
            db.execute("PRAGMA synchronous = FULL")
            # Without this, macOS leaves a synced commit in the drive's cache.
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            db.close()
            raise
        return db

    def diagnose(self, error: Exception) -> StoreError | None:
        code = getattr(error, "sqlite_errorcode", None)
        if code is None or isinstance(error, sqlite3.IntegrityError):
            return None
        return StoreError(TROUBLES.get(code & 0xFF, "unavailable"))

    def watch(self, on_notice: Callable[[str], None], on_gap: Callable[[], None], stop: threading.Event) -> None:
        on_gap()

    def copy_to(self, file: Path) -> None:
        self._check_readable()
        try:
            source = self._open("ro")
        except sqlite3.Error as error:
            raise self._cannot_use(error) from error
        with closing(source):
            try:
                self._version(source)
            except sqlite3.Error as error:
                raise self._cannot_use(error) from error
            with closing(sqlite3.connect(file)) as copy:
                source.backup(copy)

    def _check_readable(self) -> None:
        try:
            self.file.stat()
        except (FileNotFoundError, NotADirectoryError):
            message = f"There is no database at {self.name}. Name the right one with --database."
            raise StoreError("unavailable", message) from None
        except PermissionError:
            pass
        if not os.access(self.file, os.R_OK):
            raise StoreError(
                "unavailable", f"You are not allowed to read {self.name}. Run this as its owner, or with sudo."
            )

    def _open(self, mode: str) -> SqliteConnection:
        # SQLite wants a network share's host name in the path, where Python puts it in the authority.
        uri = self.file.as_uri()
        if not uri.startswith("file:///"):
            uri = uri.replace("file://", "file:////", 1)
        return sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None, factory=SqliteConnection)

    def _version(self, db: SqliteConnection) -> int:
        is_empty = not db.execute("SELECT 1 FROM sqlite_master").fetchall()
        if db.setting("application_id") != APPLICATION_ID and not is_empty:
            raise StoreError("damaged", f"{self.name} is another program's database. Choose another --database.")
        version = db.setting("user_version")
        schema.refuse_newer(version, self.name)
        return version

    def _cannot_use(self, error: Exception) -> StoreError:
        trouble = self.diagnose(error)
        code = trouble.code if trouble else "unavailable"
        if self.file.is_dir():
            return StoreError(code, f"{self.name} is a folder. Try: --database {self.file / 'kingspalace.db'}")
        cause = error.strerror if isinstance(error, OSError) else error
        fix = "Restore a backup" if code == "damaged" else "Check that its folder is writable and has room"
        return StoreError(code, f"Can't use {self.name}: {cause}. {fix}, or choose another --database.")
