"""What one seat knows."""

from typing import TYPE_CHECKING, Any, SupportsIndex

from mypy_extensions import i64

from kingspalace.engine.cards import names
from kingspalace.engine.core.event import Event
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.result import Result
from kingspalace.engine.core.rng import Rng, seeded
from kingspalace.engine.core.state import NOBODY, State
from kingspalace.engine.core.unseen import Unseen, not_among, possible_cards
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.words import ENGLISH, Language

if TYPE_CHECKING:
    from kingspalace.engine.core.game import Game


class View:
    """A snapshot of what a seat knows. It starts empty, its game adds what the seat may see, and it holds no more."""

    def __init__(self) -> None:
        self.name = ""
        self.rules = _NO_RULES
        self.seat: int | None = None
        self.to_move: int | None = None
        self.result: Result | None = None
        self.legal_moves: list[Move] = []
        self.events: list[Event] = []
        self.own_cards: list[int] = []
        self.hand_counts: list[int] = []
        self.stock_count = 0
        # Only a view that was entered by hand has these: how many unseen cards lie under the top of a pile,
        # and the set of cards whose suit is a stand-in.
        self.buried_count = 0
        self.unsuited = 0

    @property
    def players(self) -> int:
        return len(self.hand_counts)

    @property
    def hand(self) -> list[str]:
        """The seat's cards, from low to high."""
        return names(self.own_cards)

    def to_dict(self, language: Language = ENGLISH) -> dict[str, Any]:
        """The present table as JSON values."""
        return {
            "game": self.name,
            "players": self.players,
            "to_move": self.to_move,
            "stock": self.stock_count,
            "seats": [{"hand_count": count} for count in self.hand_counts],
            "result": None if self.result is None else self.result.to_dict(),
            **self.own_facts(),
        }

    def own_facts(self) -> dict[str, Any]:
        """The part of `to_dict` that differs from seat to seat."""
        return {"seat": self.seat, "hand": self.hand}

    def offers(self) -> list[dict[str, object]]:
        """The legal moves as JSON values, for clients that know no rules."""
        return [self.least_revealing(move).to_dict() for move in self.legal_moves]

    def least_revealing(self, move: Move) -> Move:
        """The spelling of a legal move that tells the other seats least."""
        return move

    def sample(self, seed: SupportsIndex | None = None) -> "Game":
        """A whole game that looks like this one to the seat, and agrees with what the events prove."""
        rng = seeded(seed)
        return self.game_with(self.bury(self.unseen().deal(rng), rng))

    def bury(self, unseen: list[int], rng: Rng) -> list[int]:
        """`unseen` in its order, except that cards drawn at random to be the buried ones come last."""
        return unseen

    def unseen(self) -> Unseen:
        slots: list[int] = []
        for seat in range(self.players):
            if self.hidden_count(seat):
                slots += self.possible_cards(seat)
        return Unseen(self.unseen_cards(), slots)

    def possible_cards(self, seat: int) -> list[int]:
        """For each hidden card of a seat's hand, oldest first, the set of cards that it can be."""
        return possible_cards(self.events, seat, self.hidden_count(seat))

    def unseen_cards(self) -> list[int]:
        return not_among(self.pack(), self.seen_cards())

    def hidden_count(self, seat: int) -> int:
        """How many cards of that seat's hand this seat doesn't know."""
        return 0 if seat == self.seat else self.hand_counts[seat]

    def turn(self) -> i64:
        return NOBODY if self.to_move is None else self.to_move

    def pack(self) -> list[int]:
        raise NotImplementedError

    def seen_cards(self) -> list[int]:
        raise NotImplementedError

    def state_with(self, unseen: list[int]) -> State:
        """The position if the unseen cards lie in this order: hands first, in seat order."""
        raise NotImplementedError

    def state_to_prove_from(self) -> State:
        """A position with no made-up card where the seat would take it for one that it has seen."""
        return self.state_with(self.unseen_cards())

    def game_with(self, unseen: list[int]) -> "Game":
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<View of {self.name} for {'a spectator' if self.seat is None else f'seat {self.seat}'}>"


_NO_RULES = Rules({})
