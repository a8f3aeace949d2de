"""Noticing that the same cards are going round."""

from collections import Counter

from kingspalace.engine.cards import rank_of
from kingspalace.engine.core.event import Event
from kingspalace.engine.core.view import View
from kingspalace.engine.palace.codes import play_move
from kingspalace.engine.palace.view import PalaceView

_EVENTS_COMPARED = 2


def repeated_moves(view: View) -> Counter[int]:
    """How often, since the last progress, the seat has answered events like the latest ones with each play."""
    assert isinstance(view, PalaceView)
    stall = view.public_state.stall
    events = view.events[-stall:] if stall else []
    outlines = [_outline(event) for event in events]
    return Counter(
        int(play_move(rank_of(event.card_ids[0]), event.count))
        for at, event in enumerate(events[_EVENTS_COMPARED:])
        if (event.seat, event.kind) == (view.seat, "played")
        and outlines[at : at + _EVENTS_COMPARED] == outlines[-_EVENTS_COMPARED:]
    )


def _outline(event: Event) -> tuple[int | None, str, list[int]]:
    return event.seat, event.kind, sorted(map(rank_of, event.card_ids))
