"""One socket at a table. Whatever it learns of the table is put together here, from its seat's view."""

import time
from collections.abc import Set
from typing import Any, Protocol

import msgspec

from kingspalace.server.tables.entries import Room
from kingspalace.server.tables.playing import can_take_back
from kingspalace.server.tables.rule_sheet import rules_message
from kingspalace.server.tables.state import Play, State

LOG_LINES = 100
# A game is shown from its deal only while the bots' opening moves are all that there is to show.
OPENING_MOVES = 12


def encode(message: object) -> str:
    return msgspec.json.encode(message).decode()


class Line(Protocol):
    """The socket itself. Neither method waits for the client, or raises when it has gone."""

    async def send(self, frame: str) -> None: ...

    async def dismiss(self, reason: Exception) -> None: ...


class Viewer:
    def __init__(self, device: str, line: Line, *, screen: bool, link: str) -> None:
        self.device = device
        self.screen = screen
        self.link = link
        self.send = line.send
        self.dismiss = line.dismiss
        self.seat: int | None = None
        self.looking: tuple[int, int] | None = None
        """The game and the seat that a device with several seats has asked for."""
        self.revealing = 0
        """The game whose cards it has asked to see."""
        self._room: Room | None = None
        self._present: Set[str] = frozenset()
        self._rules = self._table = ""
        self._own_seats: list[int] = []
        self._names: list[str] = []
        self._thread: tuple[int, int | None, int, bool] | None = None
        self._moment: tuple[int, float | None] | None = None
        self._events_seen = 0

    def news(self, code: str, state: State, present: Set[str], waiting: list[int], deadline: float | None) -> list[str]:
        """The messages that bring this socket up to date."""
        frames = []
        room = state.room
        if room is not self._room or present is not self._present:
            self._room, self._present = room, present
            self._own_seats, self._names = [] if self.screen else room.seats_of(self.device), room.names()
            rules, table = rules_message(room), encode(self._table_message(code, state, present))
            frames = [frame for frame, sent in ((rules, self._rules), (table, self._table)) if frame != sent]
            self._rules, self._table = rules, table
        if (play := state.shown) is None:
            self.seat = None
        elif game := self._game_message(play, waiting, deadline):
            frames.append(encode(game))
        return frames

    def _table_message(self, code: str, state: State, present: Set[str]) -> dict[str, Any]:
        room, match = state.room, state.shown.match if state.shown else None
        return {
            "type": "table",
            "code": code,
            "link": self.link,
            "phase": state.phase,
            "people": [
                {
                    "id": person.id,
                    "name": person.name,
                    "bot": person.bot,
                    "away": person.device is not None and person.device not in present,
                    "stand_in": person.stand_in,
                    "hints": room.may_hint(person),
                    "wins": person.wins,
                }
                for person in room.people.values()
            ],
            "you": [person.id for person in room.held_by(self.device)],
            "host": room.host,
            "lineup": room.lineup,
            "seats": room.seats,
            "claims": [
                {"id": claim.id, "person": claim.person, "yours": claim.device == self.device} for claim in room.claims
            ],
            "settings": {"speed": room.speed, "timer": room.timer, "hints": room.hints},
            "paused": room.paused,
            "match": match
            and {
                "games": sum(game.is_over for game in match.games),
                "scores": match.scores,
                "target": match.rules.get("target"),
                "over": match.is_over,
                "winners": match.winners,
            },
        }

    def _choose_seat(self, play: Play) -> int | None:
        if len(self._own_seats) == 1:
            return self._own_seats[0]
        return next((seat for seat in self._own_seats if (play.number, seat) == self.looking), None)

    def _game_message(self, play: Play, waiting: list[int], deadline: float | None) -> dict[str, Any] | None:
        game = play.game
        seat = self.seat = self._choose_seat(play)
        revealed = game.is_over and self.revealing == play.number
        thread, moment = (play.number, seat, play.rewound_at, revealed), (play.at, deadline)
        if (thread, moment) == (self._thread, self._moment):
            return None
        names = ["You" if other == seat else name for other, name in enumerate(self._names)]
        view = game.view(seat)
        message = {
            "type": "game",
            "number": play.number,
            "at": play.at,
            "view": game.revealed(seat) if revealed else view.to_dict(),
            "offers": view.offers(),
            "waiting": waiting,
            "take_back": seat is not None and can_take_back(game, seat),
            "seconds": None if deadline is None else round(max(0.0, deadline - time.monotonic()), 1),
        }
        if thread == self._thread:
            events = game.events(seat, self._events_seen)
            self._events_seen += len(events)
        else:
            events = game.events(seat)
            self._events_seen = len(events)
            new_game = self._thread is None or self._thread[0] != play.number
            from_deal = new_game and not play.touched and len(game.history) <= OPENING_MOVES
            message["log"] = [] if from_deal else [event.sentence(names) for event in events[-LOG_LINES:]]
            events = events if from_deal else []
        message["events"] = [event.to_dict() | {"text": event.sentence(names)} for event in events]
        if game.is_over:
            message |= {"highlights": game.highlights(names), "record": play.record}
        self._thread, self._moment = thread, moment
        return message
