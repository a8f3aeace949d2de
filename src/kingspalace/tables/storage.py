"""The store, as tables see it. Entries, summaries, records and facts are bytes that it never looks into."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from kingspalace.words import Words, say

Trouble = Literal["full", "read_only", "unavailable", "damaged"]

# Players read these, so they name no path and no address. The runtime's log has the database's own words.
_TROUBLES: dict[Trouble, Words] = {
    "full": say("The server's disk is full, so that was not saved. Try again when there is room on it."),
    "read_only": say("The server can't write to its disk, so that was not saved. Try again when it can."),
    "unavailable": say("The server can't reach its database just now. Try again in a moment."),
    "damaged": say("The server can't read that part of its database. Whoever runs it can restore a backup."),
}


class StoreError(OSError):
    """The store could not do what was asked. `str()` is one line, with the cause and the fix."""

    def __init__(self, code: Trouble, words: Words | None = None) -> None:
        self.code = code
        self.words = words or _TROUBLES[code]
        super().__init__(str(self.words))


class NoSuchTable(LookupError):
    """The table never existed, was deleted, or has expired."""


Listing = Mapping[str, bytes]
"""The devices that have a table or a game on their list, each with the summary that it sees there."""


Facts = Mapping[str, bytes]
"""What a device has earned, by keys in ASCII."""


class FinishedGame(NamedTuple):
    id: str
    record: bytes
    listing: Listing
    earned: Mapping[str, Facts] = {}
    """The facts that each device earned, which stay when the game is deleted."""


class Keeping(NamedTuple):
    """What the store must know of a table that is kept, or has been."""

    is_kept: bool = False
    """Whether `expire_tables` spares it."""
    awaits_bot: bool = False
    first_entry: int = 0
    """Entries before this number are deleted, so that entry must hold a checkpoint."""


class Listed(NamedTuple):
    id: str
    summary: bytes
    at: float
    """When the table last changed, or the game ended, in seconds since 1970."""


class OwnGame(NamedTuple):
    """A finished game, whole, as it is on one device's list."""

    id: str
    summary: bytes
    at: float
    record: bytes


class Subscriber(Protocol):
    """News of the other servers that share a store. Called on the event loop."""

    def appended(self, table: str, number: int) -> None: ...

    def heard(self, table: str, message: bytes) -> None: ...

    def missed(self) -> None:
        """Some news may have been lost: catch up from the log."""


class Storage(Protocol):
    """An append-only log for each table, the finished games, and what each device has earned.

    Any coroutine may raise `StoreError`.
    """

    shared: bool
    """Whether other servers write to this store too."""

    async def create(self, table: str, code: str, entry: bytes, listing: Listing | None = None) -> bool:
        """Starts a table's log with entry number 0. False if the id or the code is taken."""

    async def append(
        self,
        table: str,
        number: int,
        entry: bytes,
        listing: Listing | None = None,
        finished: FinishedGame | None = None,
        keeping: Keeping | None = None,
    ) -> bool:
        """Commits entry `number`; or returns False, with nothing changed, if that is not the log's next number.

        In the same commit, `listing` and `keeping` replace the table's, and `finished` replaces any game with its id.
        After a `StoreError` the entry is nearly always absent; but if the connection broke while committing,
        it may be there, and then the next append loses to it.
        """

    async def read(self, table: str, since: int = 0) -> list[bytes]:
        """The entries from number `since` on, or from its `first_entry` if that is later. Raises `NoSuchTable`."""

    async def tables_of(self, person: str) -> list[Listed]:
        """The tables on a device's list, the last to change first."""

    async def delete(self, table: str) -> None:
        """Deletes a table and frees its code. Its finished games stay."""

    async def games_of(self, person: str, most: int | None = None) -> list[Listed]:
        """The finished games on a device's list, newest first."""

    async def record(self, game: str, person: str) -> bytes | None:
        """A finished game's record, if it is on that device's list."""

    async def whole_games_of(self, person: str) -> list[OwnGame]:
        """The finished games on a device's list, oldest first."""

    async def add_games(self, person: str, games: Sequence[OwnGame]) -> int:
        """Puts games on a device's list, and counts those that weren't on it. A stored game is never changed."""

    async def forget_game(self, game: str, person: str) -> bool:
        """Takes a game off a device's list, and deletes it when it is on nobody's. False if it wasn't on theirs."""

    async def earn(self, person: str, facts: Facts) -> int:
        """Commits those facts whose keys the device has not got, and counts them. `DEVICE/NAME` is a set apart."""

    async def earned(self, person: str, prefix: str, last: int | None = None) -> list[bytes]:
        """The facts whose keys begin with `prefix`, in the order of their keys; or only the `last` few."""

    async def all_earned(self, person: str) -> Facts: ...

    async def count_earned(self, person: str, prefix: str) -> int: ...

    async def erase_earned(self, person: str, prefix: str) -> None: ...

    async def tables_awaiting_bots(self) -> list[str]:
        """The kept tables at which it is a bot's move."""

    async def expire_tables(self, before: float, spare_listed: bool = False) -> list[str]:
        """Deletes the tables that last changed before that time, in seconds since 1970, and returns them.

        With `spare_listed`, those stay that are on anyone's list.
        """

    async def expire_games(self, before: float) -> int:
        """Deletes the games that ended before that time, and counts them."""

    def subscribe(self, subscriber: Subscriber) -> None:
        """Starts passing news to the one subscriber. It is told `missed` as soon as it can hear."""

    def broadcast(self, table: str, message: bytes) -> None:
        """Sends UTF-8 text to the other servers' subscribers. It is not stored, and may be lost."""
