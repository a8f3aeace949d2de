"""A game of King's Corner, and a seat's view of one."""

from collections.abc import Sequence
from typing import Any, Final, final

from mypy_extensions import i64

from kingspalace.engine.cards import names, pack
from kingspalace.engine.drawing import row, seat_line
from kingspalace.engine.event import Chronicle, Event
from kingspalace.engine.game import Game
from kingspalace.engine.kings_corner.highlights import highlights
from kingspalace.engine.kings_corner.layout import Layout, aces_first, arrange
from kingspalace.engine.kings_corner.moves import MOVES, NO_PILE, KingsCornerMove, parse_move
from kingspalace.engine.kings_corner.narrator import Narrator
from kingspalace.engine.kings_corner.refusals import refusal
from kingspalace.engine.kings_corner.state import (
    KING_POINTS,
    KINGS,
    NOT_KINGS,
    PILE_NAMES,
    PILES,
    SIDES,
    House,
    KingsCornerState,
)
from kingspalace.engine.move import Move
from kingspalace.engine.rules import Rules
from kingspalace.engine.view import View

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
    def __init__(self, rules: Rules, state: KingsCornerState, layout: Layout) -> None:
        super().__init__(NAME, rules, state, layout.chronicle if isinstance(layout, Narrator) else None)
        self._core = state
        self._layout = layout
        state.witness = layout

    def position(self) -> dict[str, Any]:
        return super().position() | _describe_table(self._layout.piles, self._core.moved, self._core.passes)

    def _hand(self, seat: i64) -> list[int]:
        return aces_first(self._core.hands[seat].cards)

    def _spell(self, seat: i64) -> list[Move]:
        return [MOVES[code] for code in self._core.moves(seat)]

    def _read(self, move: object) -> Move:
        return move if isinstance(move, KingsCornerMove) else parse_move(move)

    def _verify(self, seat: i64, move: Move) -> None:
        assert isinstance(move, KingsCornerMove)
        # The state has no number for moving a corner.
        if move.source >= SIDES or not self._core.allows(seat, move.code):
            raise refusal(self._core, self._layout.piles, seat, move)

    def _perform(self, seat: i64, move: Move) -> None:
        assert isinstance(move, KingsCornerMove)
        if move.target == NO_PILE:
            self._layout.will_end_turn(seat, self._core)
        elif move.source == NO_PILE:
            self._layout.played(seat, move.card_ids, move.target)
        else:
            self._layout.moved(seat, move.source, move.target)
        self._core.apply(seat, move.code)

    def _narrate(self, chronicle: Chronicle) -> None:
        self._layout = self._core.witness = Narrator(_no_piles(), chronicle)

    def _view(self, seat: i64) -> View:
        view = KingsCornerView()
        view.piles = _copy_piles(self._layout.piles)
        view.moved = self._core.moved
        view.passes = self._core.passes
        return view

    def _twin(self, chronicle: Chronicle | None) -> Game:
        state = self._core.blank()
        state.become(self._core)
        piles = _copy_piles(self._layout.piles)
        return KingsCornerGame(self._rules, state, Layout(piles) if chronicle is None else Narrator(piles, chronicle))

    def _highlights(self, events: list[Event], names: Sequence[str]) -> list[str]:
        return highlights(events, names)

    def _drawing(self) -> list[str]:
        position = self.position()
        cells = {"": f"[{len(position['stock'])}]"}
        for name, cards in position["piles"].items():
            cells[name] = f"{name} " + (row(cards) if len(cards) < 3 else f"{row(cards[:1])}…{row(cards[-1:])}")
        grid = [["NW", "N", "NE"], ["W", "", "E"], ["SW", "S", "SE"]]
        lines = ["  " + "".join([cells[name].ljust(14) for name in line]).rstrip() for line in grid]
        return lines + [seat_line(position, seat) for seat in range(self.players)]


@final
class KingsCornerTables:
    """Makes undealt games under one set of rules."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules = rules
        self._house = House(rules)
        self._players = players

    def __call__(self) -> Game:
        layout = Layout(_no_piles())
        return KingsCornerGame(self._rules, KingsCornerState(self._house, self._players, PACK), layout)


@final
class KingsCornerView(View):
    def __init__(self) -> None:
        super().__init__()
        self.piles: list[list[int]] = []
        self.moved = False
        self.passes = 0

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | _describe_table(self.piles, self.moved, self.passes)

    def possible_cards(self, seat: int) -> list[int]:
        slots = super().possible_cards(seat)
        if self.result is not None:
            # The points say how many kings are left. The oldest slots that can hold them leave most room for the rest.
            kings = (self.result.points[seat] - len(slots)) // (KING_POINTS - 1)
            for index, cards in enumerate(slots):
                is_king = kings > 0 and cards & KINGS != 0
                slots[index] = cards & (KINGS if is_king else NOT_KINGS)
                kings -= is_king
        return slots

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
        state = KingsCornerState(House(self.rules), self.players, PACK)
        arrange(state, hands, self.piles, unseen[taken : taken + self.stock_count])
        state.to_move = self.turn()
        state.moved = self.moved
        state.passes = self.passes
        return state

    def game_with(self, unseen: list[int]) -> Game:
        game = KingsCornerGame(self.rules, self.state_with(unseen), Narrator(_copy_piles(self.piles), Chronicle()))
        game.open_here()
        return game
