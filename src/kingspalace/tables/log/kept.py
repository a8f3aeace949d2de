"""What only a kept table's room holds. It is on people's disks: add fields with defaults, and change none.

All of it is frozen, so every copy of a room shares it. Its size depends on the number of people, not of games.
"""

from msgspec import Struct, field


class Best(Struct, frozen=True):
    """The best that anyone has done at one feat."""

    holders: dict[int, str]
    """Whoever did it first, or did so in the same game; with their names, for when the table has forgotten them."""
    count: int
    at: float


class Stats(Struct, frozen=True):
    """Each person's own wins and games are in their `Person`. Dates are in seconds since 1970."""

    since: float
    games: int = 0
    last_game_at: float = 0
    crown: dict[int, str] = {}
    """Who came first in the last game, with their names, since a bot is forgotten when it goes."""
    ahead: dict[int, dict[int, int]] = {}
    """How often each guest has finished ahead of each other."""
    streaks: dict[int, int] = {}
    feats: dict[str, Best] = {}


class Request(Struct, frozen=True, omit_defaults=True):
    """A device that asks to be let in. Only a member's answer grants it."""

    id: int
    device: str
    number: int
    """Shown at both ends, so that two requests can be told apart."""
    name: str | None = None
    """A member's name asks for their place. None asks only to watch, as a big screen does."""
    face: str | None = None
    colour: str | None = None
    refused: bool = False
    """A refused request is not deleted, so that whoever asked can read the answer days later."""


class RecoveryLink(Struct, frozen=True):
    person: int
    key: str
    """A fingerprint."""


class Recovered(Struct, frozen=True):
    name: str
    at: float
    from_device: str
    to_device: str


class Kept(Struct, frozen=True):
    name: str
    stats: Stats = field(name="records")
    requests: tuple[Request, ...] = ()
    watchers: tuple[str, ...] = ()
    """The devices that were let in to watch."""
    recovery_link: RecoveryLink | None = None
    recovered: Recovered | None = None
    """When a recovery link was last used. Most members are away at any moment, so a notice is not enough."""
