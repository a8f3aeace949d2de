"""A table's running totals, which a kept table shows as its records.

They are on people's disks: add fields with defaults, and change none. They are frozen, so that every copy of a room
can share them.
"""

from msgspec import Struct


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
