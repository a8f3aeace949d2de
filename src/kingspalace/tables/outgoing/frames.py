"""A game as a client's board takes it: a view, the moves on offer, and what has just happened."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from kingspalace.engine.core.event import Event
from kingspalace.engine.core.game import Game
from kingspalace.engine.core.view import View
from kingspalace.engine.registry import find_game
from kingspalace.protocol import cards as wire
from kingspalace.protocol.coach import FirstFrame, ReplayFrame
from kingspalace.protocol.messages import RecentPlay
from kingspalace.protocol.rules import Badges
from kingspalace.tables.outgoing.recent import EVENTS_A_ROUND, recent_plays
from kingspalace.words import Language, Words, text_of


class Frames:
    """The frames of a game as it stands now. What several seats see alike is worked out once."""

    def __init__(self, game: Game, names: Sequence[Words]) -> None:
        self.names = names
        self._game = game
        self._view = game.public_view()
        self._public: dict[Language, wire.View] = {}
        self._told: dict[object, list[wire.Event]] = {}
        self._recent: list[list[RecentPlay]] = []
        self._narrate = find_game(game.name).narrate

    def frame(self, seat: int | None, language: Language, since: int = 0) -> wire.Frame:
        """`since` is the game's `event_count` at the last frame that this reader was shown."""
        game, view = self._game, self._view
        if language not in self._public:
            game.show_to(view, None)
            self._public[language] = as_view(view.to_dict(language))
        game.show_to(view, seat)
        return wire.Frame(
            replace(self._public[language], **view.own_facts()),
            convert(view.offers(), list[wire.Offer]) if view.legal_moves else [],
            self._tell(since, seat, language),
        )

    def view(self, seat: int | None) -> View:
        """With no events, and good only until another seat's is asked for."""
        self._game.show_to(self._view, seat)
        return self._view

    def narrate(self, events: Sequence[Event], seat: int | None) -> list[Words]:
        """`events` must run up to the present."""
        return self._narrate(self._view, events, self.names, seat)

    def recent(self, seat: int | None) -> list[RecentPlay]:
        """What others have played since the seat's last turn. A spectator gets the list of the seat to move."""
        to_move = self._view.to_move
        if to_move is None:
            return []
        if not self._recent:
            last_round = self._game.events_after(None, max(0, self._game.event_count - EVENTS_A_ROUND))
            self._recent = recent_plays(last_round, self._game.players, to_move)
        return self._recent[to_move if seat is None else seat]

    def _tell(self, since: int, seat: int | None, language: Language) -> list[wire.Event]:
        events = self._game.events_after(seat, since)
        # Every seat that took no part in these events is shown and told the same.
        key = language, since, seat if seat in [event.actor for event in events] else None
        if (told := self._told.get(key)) is None:
            sentences = zip(events, self.narrate(events, seat), strict=True)
            described = [it.to_dict() | {"text": text_of(words, language)} for it, words in sentences]
            told = self._told[key] = convert(described, list[wire.Event])
        return told


def as_view(described: dict[str, Any]) -> wire.View:
    view: wire.View = convert(described, wire.View)
    return view


def badges_of(game: Game) -> Badges:
    return convert(find_game(game.name).rulebook.badges(game.rules), Badges)


def first_frame(game: Game, names: Sequence[Words], seat: int, language: Language) -> FirstFrame:
    frame = Frames(game, names).frame(seat, language)
    return FirstFrame(frame.view, frame.offers, frame.events, list(names), badges_of(game))


def replay(game: Game, seat: int, names: Sequence[str], start: int, language: Language) -> Iterator[ReplayFrame]:
    """A finished game's frames from the position after `start` moves, each also with every card shown."""
    assert game.is_over
    history = game.history
    if start > len(history):
        return
    shown = game.rewound(max(0, start - 1))
    for at in range(start, len(history) + 1):
        since = shown.event_count if at else 0
        if at:
            shown.play(*history[at - 1])
        frame = Frames(shown, names).frame(seat, language, since)
        yield ReplayFrame(frame.view, frame.offers, frame.events, as_view(shown.revealed(seat, language)))
