"""One server for each SQLite file: a second would not hear of the first's moves, nor its players see the first's."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from kingspalace.server.store.location import find_database
from kingspalace.server.store.sqlite import Sqlite

log = logging.getLogger(__name__)

STARTING_SECONDS = 10


class AlreadyServing(Exception):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.url = url


@contextmanager
def sole_server(location: str | None) -> Iterator[Callable[[str], None]]:
    """Locks the database, or raises `AlreadyServing`. Call what it gives with this server's address, once serving.

    The system lets go of the lock however a process ends, and an address is believed only while the lock is held.
    """
    database = find_database(location)
    if not isinstance(database, Sqlite) or database.file.is_dir():
        yield lambda url: None
        return
    file = database.file.resolve()
    # Windows lets nobody read a locked file, so the address goes in a separate one.
    lock, address = filelock.FileLock(f"{file}.lock", fallback_to_soft=False), Path(f"{file}.address")
    trouble = None
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        _acquire(lock, file)
        address.unlink(missing_ok=True)
    except OSError as error:
        # Carry on unlocked: some network disks have no locks, and opening the store will report a bad folder better.
        trouble = error

    def serving_at(url: str) -> None:
        if trouble:
            log.warning("Can't lock %s (%s), so take care that no other server uses it.", file, trouble)
            return
        with suppress(OSError):
            address.write_text(f"{url}\n", encoding="utf-8")

    try:
        yield serving_at
    finally:
        if lock.is_locked:
            with suppress(OSError):
                address.unlink()
            lock.release()


def address_of_server(file: Path) -> str | None:
    """Of the server that last had this database, unless it stopped in good order."""
    with suppress(OSError):
        url = Path(f"{file.resolve()}.address").read_text(encoding="utf-8", errors="replace")
        if url.startswith("http://") and url.endswith("\n"):
            return url.strip()
    return None


def _acquire(lock: filelock.BaseFileLock, file: Path) -> None:
    """Whoever holds the lock with no address is starting or stopping, and is waited for."""
    deadline = time.monotonic() + STARTING_SECONDS
    while time.monotonic() < deadline:
        with suppress(filelock.Timeout):
            lock.acquire(timeout=0.1)
            return
        if url := address_of_server(file):
            raise AlreadyServing(url)
    raise ValueError(f"Another kingspalace is using {file}. Stop it, or choose another --database.")
