"""What the store keeps beside a log, so that a person's lists need no replay."""

from typing import Any

import msgspec

from kingspalace import to_record
from kingspalace.server.store import FinishedGame, Listing
from kingspalace.server.tables.state import State


def summary(code: str, state: State) -> dict[str, Any]:
    room = state.room
    names = [room.people[person].name for person in room.seats or room.lineup]
    return {"code": code, "game": room.game, "phase": state.phase, "names": names}


def table_listing(code: str, state: State) -> Listing:
    """Who can resume this table. A finished game against bots leaves nothing to resume, unless its match goes on."""
    devices = {guest.device for guest in state.room.guests() if guest.device}
    match = state.play.match if state.play else None
    racing = match is not None and match.rules.get("target") is not None and not match.is_over
    if state.phase == "over" and len(state.room.guests()) == 1 and not racing:
        return {}
    return dict.fromkeys(devices, msgspec.json.encode(summary(code, state)))


def finished_game(state: State) -> FinishedGame | None:
    room, play = state.room, state.shown
    if play is None or play.game.result is None:
        return None
    facts = {"id": play.record, "game": play.game.name, "names": room.names(), "result": play.game.result.to_dict()}
    devices = {person.device for person in room.seated() if person.device}
    listing = {device: msgspec.json.encode(facts | {"seats": room.seats_of(device)}) for device in devices}
    return FinishedGame(play.record, to_record(play.game, room.names()).encode(), listing)
