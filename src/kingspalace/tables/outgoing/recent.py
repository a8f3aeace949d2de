"""What the others have played since each seat's last turn."""

from collections.abc import Sequence

from kingspalace.engine.core.event import Event
from kingspalace.engine.core.state import NOBODY
from kingspalace.protocol.messages import RecentPlay

# More events than one round at the largest table produces.
EVENTS_A_ROUND = 120
# Cards that go to these places are not being played.
_OFF_THE_PILES = ("hand", "face_up", "face_down", "burned")


def recent_plays(events: Sequence[Event], players: int, to_move: int) -> list[list[RecentPlay]]:
    """For each seat, oldest first. `events` are a spectator's latest."""
    latest_first: list[RecentPlay] = []
    since_turn_of: dict[int, int] = {}
    is_this_turn, in_this_turn = True, 0
    for event in reversed(events):
        seat, event_type = event.actor, event.type
        # Being skipped is not a turn.
        if seat == NOBODY or event_type.kind == "skipped":
            continue
        is_this_turn = is_this_turn and seat == to_move
        if not is_this_turn and seat not in since_turn_of:
            since_turn_of[seat] = len(latest_first)
            if len(since_turn_of) == players:
                break
        if event.card_ids and event_type.target not in _OFF_THE_PILES:
            latest_first.append(RecentPlay(seat, event.cards))
            in_this_turn += is_this_turn
    return [latest_first[in_this_turn * (it == to_move) : since_turn_of.get(it)][::-1] for it in range(players)]
