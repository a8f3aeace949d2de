"""What a table's log holds. These shapes are on people's disks: add fields with defaults, and change none."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kingspalace.server.messages import Hints, Speed
from kingspalace.server.refusal import Refusal

FORMAT = 1


class Person(Struct, omit_defaults=True):
    id: int
    name: str
    device: str | None = None
    """The fingerprint of a guest's token."""
    key: str | None = None
    """The fingerprint of the key in their private link."""
    bot: str | None = None
    stand_in: bool = False
    hints: bool = False
    wins: int = 0


class Claim(Struct):
    id: int
    person: int
    device: str


class Room(Struct):
    """Everything but the cards. It is small and seldom changes, so an entry that changes it holds all of it."""

    game: str
    options: dict[str, Any]
    rules_name: str | None = None
    people: dict[int, Person] = {}
    lineup: list[int] = []
    seats: list[int] = []
    """Empty in the lobby."""
    last_seats: list[int] = []
    """The seats before the table went to its lobby, so that a match can go on afterwards."""
    host: int = 0
    owner: int = 0
    """Who is host whenever they are here."""
    claims: list[Claim] = []
    speed: Speed = "normal"
    timer: int = 0
    hints: Hints = "on"
    paused: int | None = None
    next_id: int = 0
    format: int = FORMAT

    def copy(self) -> "Room":
        """Every move makes one. It shares `options`, which are replaced and never changed in place."""
        return replace(
            self,
            people={number: replace(person) for number, person in self.people.items()},
            lineup=self.lineup.copy(),
            seats=self.seats.copy(),
            last_seats=self.last_seats.copy(),
            claims=[replace(claim) for claim in self.claims],
        )

    def guests(self) -> list[Person]:
        return [person for person in self.people.values() if person.device is not None]

    def held_by(self, device: str | None) -> list[Person]:
        return [person for person in self.guests() if person.device == device]

    def seated(self) -> list[Person]:
        return [self.people[person] for person in self.seats]

    def seats_of(self, device: str | None) -> list[int]:
        return [seat for seat, person in enumerate(self.seated()) if device is not None and person.device == device]

    def own_seat(self, device: str | None, seat: int | None) -> int:
        """The seat that a device means: the one it names, or its only one."""
        mine = self.seats_of(device)
        if seat is None and len(mine) == 1:
            return mine[0]
        if seat is None or seat not in mine:
            raise Refusal("not_yours", "Choose one of your own seats." if mine else "You have no seat in this game.")
        return seat

    def names(self) -> list[str]:
        return [person.name for person in self.seated()]

    def may_hint(self, person: Person) -> bool:
        return self.hints == "on" or (self.hints == "chosen" and person.hints)


class Dealt(Struct, tag="dealt"):
    number: int
    record: str
    """The id that the game will have on lists of finished games."""
    start: dict[str, Any]
    new_match: bool


class Moved(Struct, tag="moved", omit_defaults=True):
    seat: int
    move: str
    by_bot: bool = False


class TookBack(Struct, tag="took_back"):
    pass


Step = Dealt | Moved | TookBack


class Notice(Struct, tag="notice"):
    kind: str
    person: int
    text: str


class Entry(Struct, omit_defaults=True):
    action: str | None = None
    """Which device's action made this entry, so that a resent one is known."""
    room: Room | None = None
    step: Step | None = None
    notice: Notice | None = None


read_entry = msgspec.json.Decoder(Entry).decode
