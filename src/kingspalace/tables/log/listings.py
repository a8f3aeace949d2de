"""What the store holds beside a log, so that a device's lists need no replay."""

from collections.abc import Collection

import msgspec
from msgspec.structs import asdict, replace

from kingspalace import to_record
from kingspalace.protocol import tables as wire
from kingspalace.protocol.cards import Result
from kingspalace.protocol.messages import Match
from kingspalace.tables.log.earned_facts import facts_earned
from kingspalace.tables.log.state import Play, TableState
from kingspalace.tables.storage import FinishedGame, Listing


def summary(code: str, state: TableState) -> wire.TableSummary:
    room = state.room
    names = [room.person(person).name for person in room.seats or room.lineup]
    kept = room.kept.name if room.kept else msgspec.UNSET
    return wire.TableSummary(code, room.game, state.phase, names, bool(state.race), kept)


def standings(play: Play, seats: list[int]) -> Match | None:
    """How the match stands, by seat."""
    if (match := play.match) is None:
        return None
    # Points in a race belong to the seat, whoever plays it on; a plain count of wins belongs to the person.
    scores = match.scores if match.target else [play.winners.count(person) for person in seats]
    places = [1 + sum(other < own if match.low_wins else other > own for other in scores) for own in scores]
    games = sum(game.is_over for game in match.games)
    return Match(games, scores, places, match.counts, match.low_wins, match.target, match.is_over, match.winners)


def table_listing(code: str, state: TableState, to_move: Collection[str] = ()) -> Listing:
    """Who can resume this table. A finished game against bots leaves nothing to resume, unless its match goes on."""
    guests = state.room.guests()
    if kept := state.room.kept:
        listed = wire.ListedTable(**asdict(summary(code, state)), crown=list(kept.stats.crown.values()))
        asking = [request.device for request in kept.requests if not request.refused]
        return {
            device: msgspec.json.encode(
                replace(listed, your_move=device in to_move, requests=len(asking) - asking.count(device))
            )
            for device in {guest.device for guest in guests if guest.device}
        }
    if state.phase == "over" and len(guests) == 1 and not state.race:
        return {}
    return dict.fromkeys({guest.device for guest in guests if guest.device}, msgspec.json.encode(summary(code, state)))


def finished_game(state: TableState, now: float) -> FinishedGame | None:
    room, play = state.room, state.shown
    if play is None or play.game.result is None:
        return None
    result = msgspec.convert(play.game.result.to_dict(), Result)
    match = standings(play, room.seats) if play.match and play.match.is_over else None
    game = wire.FinishedGame(play.record, play.game.name, room.names(), [], result, play.match is None, match)
    seats: dict[str, list[int]] = {}
    for seat, person in enumerate(room.seated()):
        if person.device:
            seats.setdefault(person.device, []).append(seat)
    listing = {device: msgspec.json.encode(replace(game, seats=own)) for device, own in seats.items()}
    return FinishedGame(
        play.record, to_record(play.game, room.names()).encode(), listing, facts_earned(room, play, now)
    )
