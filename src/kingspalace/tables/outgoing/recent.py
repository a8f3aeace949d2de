"""What the others have played since a seat's last turn."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from kingspalace.engine.core.event import Event
from kingspalace.protocol.messages import RecentPlay

# More than a round of the largest table brings.
EVENTS_A_ROUND = 120
# Cards that go here are not played.
_KEPT = ("hand", "face_up", "face_down", "burned")


def recent_plays(events: Sequence[Event], seat: int, *, is_to_move: bool) -> list[RecentPlay]:
    """Oldest first. `events` are a spectator's latest."""
    # Being skipped is not a turn.
    earlier = (it for it in reversed(events) if it.seat is not None and it.kind != "skipped")
    before_this_turn = dropwhile(lambda it: is_to_move and it.seat == seat, earlier)
    since = takewhile(lambda it: it.seat != seat, before_this_turn)
    return [RecentPlay(it.actor, it.cards) for it in since if it.card_ids and it.type.target not in _KEPT][::-1]
