"""Copying a live database, and putting a copy back. Whichever kind the database is, the copy is a SQLite file."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kingspalace.tables.storage import StoreError

from . import schema
from .location import find_database
from .sqlite import APPLICATION_ID, Sqlite, name_for_aside, wal_of


def back_up(location: str | Path | None, file: Path, *, replace: bool = False) -> str:
    """Writes `file` whole or not at all, and returns the name of the database that it copied."""
    database = find_database(location)
    check_destination(file, replace)
    with _draft_beside(file) as draft:
        database.copy_to(draft)
        _seal(draft)
        draft.replace(file)
    return database.name


def restore_from(file: Path, location: str | Path | None) -> tuple[str, Path | None]:
    """Returns the name of the database, and the file that now holds what was there. `file` is only read."""
    database = find_database(location)
    if not file.is_file() or not os.access(file, os.R_OK):
        raise ValueError(f"There is no file {file} that you may read. Check its name, or run this with sudo.")
    aside = name_for_aside(database.file.resolve() if isinstance(database, Sqlite) else file, "replaced")
    with _draft_beside(aside) as draft:
        shutil.copyfile(file, draft)
        if wal_of(file).exists():
            shutil.copyfile(wal_of(file), wal_of(draft))
        _check_backup(Sqlite(draft), file)
        _seal(draft)
        database.replace_with(draft, aside)
    return database.name, aside if aside.exists() else None


def _check_backup(copy: Sqlite, file: Path) -> None:
    copy.set_aside_stale_wal()
    if damage := copy.find_damage():
        raise ValueError(f"{file} is damaged, or is not a backup ({damage}). Nothing was changed.")
    with closing(copy.connect()) as db:
        if db.setting("application_id") != APPLICATION_ID:
            raise ValueError(f"{file} is not a backup of kingspalace's. Nothing was changed.")
        schema.refuse_newer(db.setting("user_version"), str(file))


def _seal(draft: Path) -> None:
    """Out of WAL mode, a file can be read from a read-only disk, and a `-wal` beside it is known to be stale."""
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")
    with draft.open("rb+") as written:
        os.fsync(written.fileno())


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".kingspalace-") as folder:
            draft = Path(folder) / "backup.db"
            draft.touch(mode=0o600)
            yield draft
    except StoreError:
        raise
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError("unavailable", f"Can't write {file}: {cause}. Choose a writable folder with room.") from error


def check_destination(file: Path, replace: bool) -> None:
    if file.is_dir():
        raise ValueError(f"{file} is a folder. Name a file, such as {file / 'kingspalace-backup.db'}")
    if not file.parent.is_dir():
        raise ValueError(f"There is no folder {file.parent}. Make it, or choose another.")
    # SQLite would apply that write-ahead log to whatever file took this name.
    if wal_of(file).exists():
        raise ValueError(f"{file} is a database that a server is using, or did not close. Choose another name.")
    if file.exists() and not replace:
        raise ValueError(f"{file} exists. Choose another name, or add --force to replace it.")
