"""Where tables are stored: an append-only log for each, in SQLite or PostgreSQL."""

from .location import default_database, open_store
from .store import Store

__all__ = ["Store", "default_database", "open_store"]
