"""What only a kept table's room holds. It is on people's disks: add fields with defaults, and change none.

All of it is frozen, so every copy of a room shares it. Its size depends on the number of people, not of games.
"""

from msgspec import Struct


class RecoveryLink(Struct, frozen=True):
    person: int
    key: str
    """A fingerprint."""
    device: str | None = None
    """Whose finished games and progress the link copies. Links made in format 2 copy none."""


class Recovered(Struct, frozen=True):
    name: str
    at: float
    from_device: str
    to_device: str


class Kept(Struct, frozen=True):
    name: str
    watchers: tuple[str, ...] = ()
    """The devices that were let in to watch."""
    recovery_link: RecoveryLink | None = None
    recovered: Recovered | None = None
    """When a recovery link was last used. Most members are away at any moment, so a notice is not enough."""
