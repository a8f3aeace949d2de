"""From what someone gives as `--database` to a store."""

import asyncio
import re
from pathlib import Path

import platformdirs

from kingspalace.tables.storage import StoreError

from .database import Database
from .sqlite import Sqlite
from .store import Store


def default_database() -> Path:
    return platformdirs.user_data_path("kingspalace", appauthor=False) / "kingspalace.db"


def find_database(location: str | Path | None) -> Database:
    text = str(location or "").strip()
    url = re.match(r"([a-z][a-z0-9+]+)://(.*)", text, re.IGNORECASE)
    if url is None:
        return Sqlite(Path(text).expanduser() if text else default_database())
    if url[1].lower() not in ("postgres", "postgresql"):
        raise StoreError("unavailable", f"Can't use {url[1]}:// as a database. Give a file's path, or postgresql://…")
    try:
        from .postgresql import Postgresql
    except ImportError as error:
        raise StoreError(
            "unavailable", 'PostgreSQL needs an extra. In your clone, run: uv tool install --reinstall ".[postgresql]"'
        ) from error
    return Postgresql(f"postgresql://{url[2]}")


async def open_store(location: str | Path | None = None) -> Store:
    """Opens a SQLite file, a `postgresql://` URL, or by default a file in the user's data folder."""
    database = find_database(location)
    await asyncio.to_thread(database.prepare)
    store = Store(database)
    # Connecting now holds SQLite's side files open, so that tables can still be read if the disk fills.
    await store.check()
    return store
