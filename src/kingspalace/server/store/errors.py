"""What can go wrong with the store, in words for the person who will read them."""

from typing import Literal

Trouble = Literal["full", "read_only", "unavailable", "damaged"]

# Players read these, so they name no path and no address. The log has the database's own words.
SENTENCES: dict[Trouble, str] = {
    "full": "The server's disk is full, so that was not saved. Try again when there is room on it.",
    "read_only": "The server can't write to its disk, so that was not saved. Try again when it can.",
    "unavailable": "The server can't reach its database just now. Try again in a moment.",
    "damaged": "The server can't read that part of its database. Whoever runs it can restore a backup.",
}


class StoreError(OSError):
    """The database could not do what was asked. `str()` is one line, with the cause and the fix."""

    def __init__(self, code: Trouble, sentence: str | None = None) -> None:
        super().__init__(sentence or SENTENCES[code])
        self.code = code


class NoSuchTable(LookupError):
    """The table never existed, was deleted, or has expired."""
