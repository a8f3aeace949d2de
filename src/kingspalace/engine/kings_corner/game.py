"""A game of King's Corner, and a seat's view of one."""

from collections.abc import Sequence
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64

from kingspalace.engine.cards import names, pack
from kingspalace.engine.core.drawing import row, seat_line
from kingspalace.engine.core.event import Event, EventLog
from kingspalace.engine.core.game import Game
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.rng import seeded
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.events import EventRecorder
from kingspalace.engine.kings_corner.final_hands import deal_to_points
from kingspalace.engine.kings_corner.highlights import highlights
from kingspalace.engine.kings_corner.moves import MOVES, NO_PILE, KingsCornerMove, parse_move
from kingspalace.engine.kings_corner.refusals import refusal
from kingspalace.engine.kings_corner.state import (
    CARD_COSTS,
    PILE_NAMES,
    PILES,
    SIDES,
    KingsCornerState,
    PackedRules,
)
from kingspalace.engine.kings_corner.tracker import CardTracker, aces_first, arrange
from kingspalace.engine.kings_corner.unknown_suits import piles_as_seen, with_suits_drawn
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.words import ENGLISH, Language, Words

NAME: Final = "kings-corner"
PACK: Final = pack()


def _no_piles() -> list[list[int]]:
    return [[] for _ in range(PILES)]


def _copy_piles(piles: list[list[int]]) -> list[list[int]]:
    return [cards.copy() for cards in piles]


def _describe_table(piles: list[list[int]], moved: bool, passes: int) -> dict[str, Any]:
    return {"piles": {PILE_NAMES[pile]: names(piles[pile]) for pile in range(PILES)}, "moved": moved, "passes": passes}


@final
class KingsCornerGame(Game):
    def __init__(self, rules: Rules, state: KingsCornerState, tracker: CardTracker) -> None:
        super().__init__(NAME, rules, state, tracker.event_log if isinstance(tracker, EventRecorder) else None)
        self._core = state
        self._tracker = tracker
        state.listener = tracker

    def position(self) -> dict[str, Any]:
        return super().position() | _describe_table(self._tracker.piles, self._core.moved, self._core.passes)

    def _hand(self, seat: i64) -> list[int]:
        return aces_first(self._core.hands[seat].cards)

    def _legal_moves(self, seat: i64) -> list[Move]:
        return [MOVES[code] for code in self._core.moves(seat)]

    def _read(self, move: object) -> Move:
        return move if isinstance(move, KingsCornerMove) else parse_move(move)

    def _verify(self, seat: i64, move: Move) -> None:
        assert isinstance(move, KingsCornerMove)
        # The state has no number for moving a corner.
        if move.source >= SIDES or not self._core.allows(seat, move.code):
            raise refusal(self._core, self._tracker.piles, seat, move)

    def _perform(self, seat: i64, move: Move) -> None:
        assert isinstance(move, KingsCornerMove)
        if move.target == NO_PILE:
            self._tracker.will_end_turn(seat, self._core)
        elif move.source == NO_PILE:
            self._tracker.played(seat, move.card_ids, move.target)
        else:
            self._tracker.moved(seat, move.source, move.target)
        self._core.apply(seat, move.code)

    def _record_events(self, event_log: EventLog) -> None:
        self._tracker = self._core.listener = EventRecorder(_no_piles(), event_log)

    def _public_view(self) -> View:
        view = KingsCornerView()
        view.piles = _copy_piles(self._tracker.piles)
        view.moved = self._core.moved
        view.passes = self._core.passes
        return view

    def _undealt(self) -> Game:
        return KingsCornerGame(self._rules, self._core.blank(), CardTracker(_no_piles()))

    def _twin(self, event_log: EventLog | None) -> Game:
        piles = _copy_piles(self._tracker.piles)
        tracker = CardTracker(piles) if event_log is None else EventRecorder(piles, event_log)
        return KingsCornerGame(self._rules, self._core.copy(), tracker)

    def _highlights(self, events: list[Event], names: Sequence[Words], reader: int | None) -> list[Words]:
        return highlights(events, names, reader)

    def _drawing(self) -> list[str]:
        position = self.position()
        cells = {"": f"[{len(position['stock'])}]"}
        for name, cards in position["piles"].items():
            cells[name] = f"{name} " + (row(cards) if len(cards) < 3 else f"{row(cards[:1])}…{row(cards[-1:])}")
        grid = [["NW", "N", "NE"], ["W", "", "E"], ["SW", "S", "SE"]]
        lines = ["  " + "".join([cells[name].ljust(14) for name in line]).rstrip() for line in grid]
        return lines + [seat_line(position, seat) for seat in range(self.players)]


@final
class KingsCornerFactory:
    """Makes undealt games under one set of rules."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules = rules
        self._packed_rules = PackedRules(rules)
        self._players = players

    def __call__(self) -> Game:
        tracker = CardTracker(_no_piles())
        return KingsCornerGame(self._rules, KingsCornerState(self._packed_rules, self._players, PACK), tracker)


@final
class KingsCornerView(View):
    def __init__(self) -> None:
        super().__init__()
        self.piles: list[list[int]] = []
        self.moved = False
        self.passes = 0

    def to_dict(self, language: Language = ENGLISH) -> dict[str, Any]:
        described = super().to_dict() | _describe_table(self.piles, self.moved, self.passes)
        if self.unsuited:
            described["piles"] = piles_as_seen(self)
        return described

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        if self.unsuited:
            rng = seeded(seed)
            return with_suits_drawn(self, rng).sample(int(rng.bits()))
        if self.result is None:
            return super().sample(seed)
        hands = [(self.hidden_count(seat), it) for seat, it in enumerate(self.result.points) if self.hidden_count(seat)]
        return self.game_with(deal_to_points(self.unseen(), hands, CARD_COSTS[self.rules["card_points"]], seeded(seed)))

    def pack(self) -> list[int]:
        return PACK

    def seen_cards(self) -> list[int]:
        return self.own_cards + [card for cards in self.piles for card in cards]

    def state_with(self, unseen: list[int]) -> KingsCornerState:
        hands = []
        taken = 0
        for seat, count in enumerate(self.hand_counts):
            if seat == self.seat:
                hands.append(self.own_cards)
            else:
                hands.append(unseen[taken : taken + count])
                taken += count
        state = KingsCornerState(PackedRules(self.rules), self.players, PACK)
        arrange(state, hands, self.piles, unseen[taken : taken + self.stock_count])
        state.to_move = self.turn()
        state.moved = self.moved
        state.passes = self.passes
        return state

    def game_with(self, unseen: list[int]) -> Game:
        game = KingsCornerGame(self.rules, self.state_with(unseen), EventRecorder(_copy_piles(self.piles), EventLog()))
        game.open_here()
        return game
