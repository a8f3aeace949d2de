"""What a room holds about who may come in. It is on people's disks: add fields with defaults, and change none."""

from msgspec import Struct

TAKE_BACK_SECONDS = 7 * 24 * 60 * 60


class Request(Struct, frozen=True, omit_defaults=True):
    """A device asks for someone's place, or to join as a newcomer, or to watch. Only an answer grants it."""

    id: int
    device: str
    number: int
    """Shown at both ends, so that two requests can be told apart."""
    name: str | None = None
    """As it was typed. None asks only to watch."""
    person: int | None = None
    """Whose place is wanted."""
    face: str | None = None
    colour: str | None = None
    is_program: bool = False
    refused: bool = False
    """A refused request stays, so that whoever asked can read the answer days later."""


class Handover(Struct, frozen=True):
    """A place left a device on someone else's word. It is announced until that device has accepted it."""

    device: str
    at: float | None
    """In seconds since 1970. Format 2 did not store the time, and set no limit on taking a place back."""

    def is_fresh(self, date: float) -> bool:
        return self.at is not None and date < self.at + TAKE_BACK_SECONDS

    def can_be_undone(self, date: float) -> bool:
        return self.at is None or self.is_fresh(date)
