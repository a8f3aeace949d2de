"""A fact never changes, and the first with its key stands. So two sets of facts are merged by adding one to the other.

These shapes are on people's disks and in their files: add fields with defaults, and change none.
"""

from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Name = Annotated[str, Meta(pattern=r"^[A-Za-z0-9._-]{1,64}\Z")]
"""Fit to be a part of a key."""
Day = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]


class Fact(Struct, frozen=True, omit_defaults=True):
    """Each kind has a `tag`, and a line in `registry`."""

    def key(self) -> tuple[str, ...]:
        """Facts of a kind are stored in this order, and can be read or counted by its first parts."""
        raise NotImplementedError


def check_day(day: str) -> None:
    """A `Day` has the shape of a date. This raises ValueError if no calendar has it."""
    date.fromisoformat(day)


def sortable(at: int) -> str:
    """A time, as a part of a key."""
    return f"{at:013}"


def prefix_of(kind: type[Fact], *parts: str) -> str:
    return "".join(f"{part}/" for part in (kind.__struct_config__.tag, *parts))


def key_of(fact: Fact) -> str:
    return prefix_of(type(fact), *fact.key())


def as_rows(*facts: Fact) -> dict[str, bytes]:
    return {key_of(fact): msgspec.json.encode(fact) for fact in reversed(facts)}
