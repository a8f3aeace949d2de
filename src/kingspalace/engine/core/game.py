"""A game as programs use it: it parses, checks and remembers, and leaves the rules to its state."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

from mypy_extensions import i64

from kingspalace.engine.cards import names
from kingspalace.engine.core.drawing import as_html
from kingspalace.engine.core.event import GAME_OVER, NO_CARDS, Event, EventLog, as_seen_by
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.result import Result, result_of
from kingspalace.engine.core.state import NOBODY, State
from kingspalace.engine.core.view import View
from kingspalace.engine.errors import IllegalMove, quoted
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.words import ENGLISH, Language, Words, say, say_count


class Game:
    """One game, from its deal or a position to its end. Make one with `new_game` or `from_position`."""

    def __init__(self, name: str, rules: Rules, state: State, event_log: EventLog | None) -> None:
        self.name = name
        self._rules = rules
        self.state = state
        self._event_log = event_log
        self._seats: list[int] = []
        self._moves: list[Move] = []
        self._first = 0
        self._opening: Game | None = None

    def deal(self, deck: list[int], first: int) -> None:
        self._first = first
        self.state.deal(deck, first)

    def open_here(self) -> None:
        """Take the present position as the game's start."""
        self._opening = self.copy()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return int(self.state.players)

    @property
    def to_move(self) -> int | None:
        return None if self.state.to_move == NOBODY else int(self.state.to_move)

    @property
    def is_over(self) -> bool:
        return self.state.to_move == NOBODY

    @property
    def result(self) -> Result | None:
        return result_of(self.state) if self.state.to_move == NOBODY else None

    @property
    def history(self) -> list[tuple[int, Move]]:
        return list(zip(self._seats, self._moves, strict=True))

    @property
    def may_interrupt(self) -> bool:
        """Whether, for all that a spectator knows, a seat may have an out-of-turn move."""
        return self.state.may_interrupt()

    def places_so_far(self) -> dict[int, int]:
        """The place of each seat that has gone out."""
        state = self.state
        return {seat: state.place(seat) for seat in range(self.players) if state.cards_left(seat) == 0}

    def legal_moves(self, seat: SupportsIndex) -> list[Move]:
        return self._legal_moves(self._seat(seat))

    def play(self, seat: SupportsIndex, move: object) -> None:
        """Make a move, given as a `Move` or its notation, or raise IllegalMove and change nothing."""
        if self.state.to_move == NOBODY:
            raise IllegalMove("game_over", say("The game is over."))
        number = self._seat(seat)
        parsed = self._read(move)
        self._verify(number, parsed)
        self._make(number, parsed)
        self._seats.append(number)
        self._moves.append(parsed)

    def least_revealing(self, seat: int, move: object) -> Move:
        """The same move, in the spelling that tells the other seats least. An illegal one stays as it is."""
        return self._read(move)

    def _make(self, seat: i64, move: Move) -> None:
        event_log = self._event_log
        if event_log is not None:
            event_log.last_move_began_at = len(event_log.events)
        self._perform(seat, move)
        if event_log is not None and self.state.to_move == NOBODY:
            event_log.note(GAME_OVER[self.state.ending()], NOBODY, NO_CARDS)

    def _events(self) -> EventLog:
        """A dealt game logs no events until some are asked for. It then replays its moves, and logs from there on."""
        event_log = self._event_log
        if event_log is None:
            event_log = self._event_log = EventLog()
            self._record_events(event_log)
            self.state.deal(self.state.deck, self._first)
            for index, move in enumerate(self._moves):
                self._make(self._seats[index], move)
        return event_log

    def interrupters(self) -> list[int]:
        """The seats that have an out-of-turn move, in the order that they are offered it. No seat may know this."""
        seats: list[int] = []
        asked: i64 = 0
        while (seat := self.state.next_interrupter(asked)) != NOBODY:
            seats.append(seat)
            asked |= 1 << seat
        return seats

    def events(self, seat: SupportsIndex | None, since: SupportsIndex = 0) -> list[Event]:
        return self._events().seen_by(self._viewer(seat), max(0, operator.index(since)))

    @property
    def event_count(self) -> int:
        """Hidden events included, so no seat may be told it."""
        return len(self._events().events)

    def events_after(self, seat: int | None, count: int) -> list[Event]:
        """What the seat saw since `event_count` was `count`. Unlike `events`, it doesn't go through the rest."""
        return as_seen_by(self._viewer(seat), self._events().events[count:])

    def view(self, seat: SupportsIndex | None) -> View:
        view = self.public_view()
        self.show_to(view, seat)
        view.events = self._events().seen_by(self._viewer(seat))
        return view

    def public_view(self) -> View:
        """What a spectator sees now, without the events."""
        view = self._public_view()
        view.name = self.name
        view.rules = self._rules
        view.to_move = self.to_move
        view.result = self.result
        view.stock_count = self.state.stock_size()
        view.hand_counts = [len(self._hand(other)) for other in range(self.state.players)]
        return view

    def show_to(self, view: View, seat: SupportsIndex | None) -> None:
        """Give a `public_view` what only this seat knows, in place of any other seat's."""
        number = self._viewer(seat)
        if number == NOBODY:
            view.seat, view.own_cards, view.legal_moves = None, [], []
        else:
            view.seat, view.own_cards, view.legal_moves = int(number), self._hand(number), self._legal_moves(number)

    def revealed(self, seat: SupportsIndex | None, language: Language = ENGLISH) -> dict[str, Any]:
        """A seat's view as JSON values, with every hidden card added."""
        table = self.view(seat).to_dict(language)
        for number, described in enumerate(table["seats"]):
            described["hand"] = names(self._hand(number))
        table["stock_cards"] = self._stock()
        return table

    def position(self) -> dict[str, Any]:
        """The whole state as JSON values."""
        return {
            "game": self.name,
            "rules": dict(self._rules),
            "hands": [names(self._hand(seat)) for seat in range(self.state.players)],
            "stock": self._stock(),
            "to_move": self.to_move,
        }

    def start(self) -> dict[str, Any]:
        """What, with the moves, makes this game: the deal or the opening position, as JSON values."""
        if self._opening is not None:
            return {"position": self._opening.position()}
        return {
            "game": self.name,
            "players": self.players,
            "rules": dict(self._rules),
            "deck": names(self.state.deck),
            "first": self._first,
        }

    def rewound(self, moves: int) -> "Game":
        """A new game, as this one stood after its first `moves` moves."""
        if self._opening is None:
            game = self._undealt()
            game.deal(self.state.deck, self._first)
        else:
            game = self._opening.copy()
            game._opening = self._opening
        for seat, move in self.history[:moves]:
            game.play(seat, move)
        return game

    def can_take_back(self, seat: int) -> bool:
        """Whether the last move was this seat's, and drew or turned up no card."""
        if not self._seats or self._seats[-1] != seat:
            return False
        event_log = self._events()
        since = event_log.events[event_log.last_move_began_at :]
        return not any(event.type.source in ("stock", "face_down") for event in since)

    def highlights(self, names: Sequence[Words], reader: int | None = None) -> list[Words]:
        """A few facts worth retelling. The seat `reader` is spoken to as "you"."""
        facts = self._highlights(self._events().seen_by(NOBODY), names, reader)
        return [*facts, say_count("The game took one move.", "The game took {count} moves.", count=len(self._moves))]

    def copy(self) -> "Game":
        twin = self._twin(None if self._event_log is None else self._event_log.copy())
        twin._seats = self._seats.copy()
        twin._moves = self._moves.copy()
        twin._first = self._first
        twin._opening = self._opening
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        turn = "over" if self.is_over else f"seat {self.to_move} to move"
        return f"<Game of {self.name}: {self.players} players, {len(self._moves)} moves made, {turn}>"

    def __str__(self) -> str:
        return "\n".join(self._drawing())

    def _repr_html_(self) -> str:
        return as_html(str(self))

    def _seat(self, seat: SupportsIndex) -> i64:
        number = seat if type(seat) is int else operator.index(seat)
        if not 0 <= number < int(self.state.players):
            sentence = say("There is no seat {seat}: the seats are 0 to {last}.")
            raise IllegalMove("not_your_turn", sentence.fill(seat=quoted(number), last=self.players - 1))
        return number

    def _viewer(self, seat: SupportsIndex | None) -> i64:
        return i64(NOBODY) if seat is None else self._seat(seat)

    def _stock(self) -> list[str]:
        return names(self.state.deck[self.state.drawn :])

    # What each game supplies.

    def _hand(self, seat: i64) -> list[int]:
        """The seat's cards, from low to high."""
        raise NotImplementedError

    def _legal_moves(self, seat: i64) -> list[Move]:
        raise NotImplementedError

    def _read(self, move: object) -> Move:
        raise NotImplementedError

    def _verify(self, seat: i64, move: Move) -> None:
        raise NotImplementedError

    def _perform(self, seat: i64, move: Move) -> None:
        raise NotImplementedError

    def _public_view(self) -> View:
        raise NotImplementedError

    def _record_events(self, event_log: EventLog) -> None:
        """Clear the table, and from now on write every event in `event_log`."""
        raise NotImplementedError

    def _undealt(self) -> "Game":
        """A game with the same rules and seats, to `deal`."""
        raise NotImplementedError

    def _twin(self, event_log: EventLog | None) -> "Game":
        raise NotImplementedError

    def _highlights(self, events: list[Event], names: Sequence[Words], reader: int | None) -> list[Words]:
        raise NotImplementedError

    def _drawing(self) -> list[str]:
        raise NotImplementedError
