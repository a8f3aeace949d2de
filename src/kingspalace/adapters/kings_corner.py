"""King's Corner as numbers."""

from typing import ClassVar

from kingspalace.adapters.encoding import Encoding, Field
from kingspalace.engine.cards import CARD_NAMES, PACK_SIZE
from kingspalace.engine.core.game import Game
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.game import NAME, KingsCornerView
from kingspalace.engine.kings_corner.moves import parse_move
from kingspalace.engine.kings_corner.state import PILE_NAMES, PILES, SIDES

_CARDS = CARD_NAMES[:PACK_SIZE]
_ACTIONS = [
    *[f"play {card} {pile}" for card in _CARDS for pile in PILE_NAMES],
    *[f"move {side} {pile}" for side in PILE_NAMES[:SIDES] for pile in PILE_NAMES],
    "end",
]


class KingsCornerEncoding(Encoding):
    name = NAME
    actions = _ACTIONS
    card_labels = _CARDS
    _action_by_code: ClassVar = {parse_move(action).code: number for number, action in enumerate(_ACTIONS)}

    def __init__(self, players: int) -> None:
        fields = [
            Field("hand", 1, _CARDS),
            Field("on_table", 1, _CARDS),
            Field("tops", 1, _CARDS, PILES),
            Field("bottoms", 1, _CARDS, SIDES),
            Field("stock", PACK_SIZE),
            Field("moved", 1),
            Field("passes", players),
            Field("hand_count", PACK_SIZE, rows=players),
            Field("to_move", 1, rows=players),
        ]
        super().__init__(players, fields)

    def observe(self, view: View) -> bytearray:
        assert isinstance(view, KingsCornerView)
        numbers, at = bytearray(self.size), self.offsets
        hand, on_table, tops, bottoms = at["hand"], at["on_table"], at["tops"], at["bottoms"]
        for card in view.own_cards:
            numbers[hand + card] = 1
        for pile, cards in enumerate(view.piles):
            for card in cards:
                numbers[on_table + card] = 1
            if cards:
                numbers[tops + pile * PACK_SIZE + cards[-1]] = 1
                if pile < SIDES:
                    numbers[bottoms + pile * PACK_SIZE + cards[0]] = 1
        numbers[at["stock"]] = view.stock_count
        numbers[at["moved"]] = view.moved
        numbers[at["passes"]] = view.passes
        for row, seat in enumerate(self._clockwise(view)):
            numbers[at["hand_count"] + row] = view.hand_counts[seat]
            numbers[at["to_move"] + row] = seat == view.to_move
        return numbers

    def longest_game(self, game: Game) -> int:
        # Each card is played once, and may start a side that moves once. The other actions are draws, and at most one
        # round of ended turns between two moves.
        moves = 2 * PACK_SIZE
        return moves + PACK_SIZE + (moves + 1) * (self.players + 1)
