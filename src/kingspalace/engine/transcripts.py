"""A seat's view as JSON values, and a real `View` made from them again.

All of it is worked out from the view, so it can hold nothing that the seat may not know.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from kingspalace.engine.cards import CARD_NAMES, card_set, names
from kingspalace.engine.core.event import Event, EventType
from kingspalace.engine.core.position import read_cards
from kingspalace.engine.core.result import Result
from kingspalace.engine.core.state import NOBODY
from kingspalace.engine.core.view import View
from kingspalace.engine.registry import find_game, from_position

_OF_ONE_EVENT = ("seat", "count", "cards", "unmasked", "fitting", "lacking", "variant")


def write_view(view: View) -> dict[str, Any]:
    """All but the events. In its `position`, the cards that the seat can't see are made up."""
    return {
        "seat": view.seat,
        "position": view.sample(0).position(),
        "beyond_position": find_game(view.name).transcriber.beyond_position(view),
        "result": None if view.result is None else view.result.to_dict(),
    }


def write_events(game: str, events: Iterable[Event]) -> list[dict[str, Any]]:
    written = []
    for event in events:
        described = event.to_dict()
        inferred = {
            "unmasked": names(event.unmasked),
            "fitting": _names_in(event.fitting),
            "lacking": _names_in(event.lacking),
            "variant": _types_by_shape(game)[_json_shape(described)].index(event.type),
        }
        written.append(described | {key: value for key, value in inferred.items() if value})
    return written


def read_view(written: Mapping[str, Any], events: Sequence[Mapping[str, Any]]) -> View:
    view = from_position(written["position"]).view(written["seat"])
    view.result = None if written["result"] is None else Result(**written["result"])
    view.events = [_read_event(view.name, event) for event in events]
    find_game(view.name).transcriber.restore(view, written["beyond_position"])
    return view


def _read_event(game: str, described: Mapping[str, Any]) -> Event:
    def cards(key: str) -> list[int]:
        return read_cards(described.get(key, []), key)

    event_type = _types_by_shape(game)[_json_shape(described)][described.get("variant", 0)]
    event = Event(event_type, described.get("seat", NOBODY), tuple(cards("cards")), described.get("count", 0))
    event.unmasked = tuple(cards("unmasked"))
    event.fitting = card_set(cards("fitting"))
    event.lacking = card_set(cards("lacking"))
    return event


def _names_in(cards: int) -> list[str]:
    return [name for card, name in enumerate(CARD_NAMES) if cards >> card & 1] if cards else []


def _json_shape(described: Mapping[str, Any]) -> frozenset[tuple[str, object]]:
    """What all the events of one type have in common."""
    return frozenset(item for item in described.items() if item[0] not in _OF_ONE_EVENT)


@cache
def _types_by_shape(game: str) -> dict[frozenset[tuple[str, object]], list[EventType]]:
    found: dict[frozenset[tuple[str, object]], list[EventType]] = {}
    for event_type in find_game(game).transcriber.event_types:
        found.setdefault(_json_shape(Event(event_type, NOBODY, (), 0).to_dict()), []).append(event_type)
    return found
