"""The default database: one SQLite file, in WAL mode, synced at every commit."""

import itertools
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from kingspalace.tables.storage import StoreError, Trouble

from . import schema

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"KPal", "big")
DIALECT = {"bytes": "BLOB", "clustered": "WITHOUT ROWID"}
# In a file's header: the byte that is 2 in WAL mode and otherwise 1, and the bytes that name the application.
MODE_BYTE, APPLICATION_BYTES = 18, slice(68, 72)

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

    def checkpoint(self) -> bool:
        # Waiting for a reader, such as a backup, would hold up the next move.
        patience = self.setting("busy_timeout")
        self.execute("PRAGMA busy_timeout = 0")
        was_blocked = self.setting("wal_checkpoint(TRUNCATE)")
        self.execute(f"PRAGMA busy_timeout = {patience}")
        return not was_blocked

    def setting(self, name: str) -> int:
        return int(self.execute(f"PRAGMA {name}").fetchone()[0])


def wal_of(file: Path) -> Path:
    return Path(f"{file.resolve()}-wal")


def name_for_aside(file: Path, why: str) -> Path:
    """A name beside `file`, with the date, that neither a database nor a `-wal` has."""
    stem = f"{file}.{why}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (Path(f"{stem}-{number}" if number else stem) for number in itertools.count())
    return next(it for it in names if not it.exists() and not wal_of(it).exists())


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
            self.set_aside_stale_wal()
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

    def set_aside_stale_wal(self) -> None:
        """SQLite applies a `-wal` to whichever file has its name, and deletes the `-wal` of an empty file.

        A file's header says WAL mode before the file gets a `-wal` of its own, and a backup's header never does.
        Call this before connecting, since closing a file lets go of all the process's locks on it.
        """
        wal = wal_of(self.file)
        # A `-wal` may vanish as another process closes the database.
        with suppress(FileNotFoundError):
            if not wal.stat().st_size:
                return
            with self.file.open("rb") as file:
                header = file.read(APPLICATION_BYTES.stop)
            is_ours = int.from_bytes(header[APPLICATION_BYTES], "big") == APPLICATION_ID
            if not header or (is_ours and header[MODE_BYTE] == 1):
                aside = wal.rename(name_for_aside(wal, "stale"))
                log.warning("%s belonged to a database that has been replaced. It is now %s", wal, aside.name)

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

    def find_damage(self) -> str | None:
        try:
            # A new connection has nothing cached, so it reads what is on the disk.
            with closing(self._open("ro")) as db:
                (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.Error as error:
            trouble = self.diagnose(error)
            return str(error) if trouble and trouble.code == "damaged" else None
        return None if verdict == "ok" else " ".join(verdict.split())

    def replace_with(self, file: Path, aside: Path) -> None:
        here = self.file.resolve()
        if here.is_dir():
            raise self._cannot_use(IsADirectoryError())
        self.set_aside_stale_wal()
        if here.exists():
            self._refuse_if_open()
        if sys.platform != "win32" and os.geteuid() == 0:
            # A service must be able to open what root restores for it, and to lock it.
            owner = (here if here.exists() else here.parent).stat()
            for made in filter(Path.exists, (file, Path(f"{here}.lock"))):
                os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
        for ending in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{here}{ending}").rename(f"{aside}{ending}")
        file.rename(here)

    def _refuse_if_open(self) -> None:
        """The terminal takes no server's lock, but SQLite knows of every connection."""
        try:
            with closing(self._open("rw")) as db:
                db.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # Any other error means a database that is broken, and so needs replacing.
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise StoreError("unavailable", f"A program is using {self.name}. Stop it, and try again.") from None

    def copy_to(self, file: Path) -> None:
        self._check_readable()
        self.set_aside_stale_wal()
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
