"""Where tables are kept: an append-only log for each, in SQLite or PostgreSQL."""

from .errors import NoSuchTable, StoreError
from .location import default_database, open_store
from .queries import FinishedGame, Listed, Listing
from .store import Listener, Store

__all__ = [
    "FinishedGame",
    "Listed",
    "Listener",
    "Listing",
    "NoSuchTable",
    "Store",
    "StoreError",
    "default_database",
    "open_store",
]
