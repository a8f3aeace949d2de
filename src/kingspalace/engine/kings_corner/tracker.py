"""Where each card of a King's Corner game lies."""

from typing import Final

from mypy_extensions import i64

from kingspalace.engine.cards import PACK_SIZE, card_set
from kingspalace.engine.core.bits import lowest_bit
from kingspalace.engine.kings_corner.state import KingsCornerState, Listener

_FIRST_ACE: Final = 48
_BELOW_THE_ACES: Final = (1 << _FIRST_ACE) - 1


def aces_first(cards: i64) -> list[int]:
    """A set of cards as a list, from low to high."""
    turned = (cards & _BELOW_THE_ACES) << 4 | cards >> _FIRST_ACE
    listed: list[int] = []
    while turned:
        card = lowest_bit(turned) - 4
        listed.append(card if card >= 0 else card + PACK_SIZE)
        turned &= turned - 1
    return listed


def arrange(state: KingsCornerState, hands: list[list[int]], piles: list[list[int]], stock: list[int]) -> None:
    """Set up an undealt state from its cards."""
    state.deck = stock
    for seat, hand in enumerate(hands):
        state.hands[seat].cards = card_set(hand)
    for pile, cards in enumerate(piles):
        for card in cards:
            state.lay(card, pile)


class CardTracker(Listener):
    """The state knows only the ends of each pile; this holds the whole pile."""

    def __init__(self, piles: list[list[int]]) -> None:
        self.piles = piles

    def turned_up(self, side: i64, card: i64) -> None:
        self.piles[side].append(card)

    def cornered(self, side: i64, corner: i64) -> None:
        self._slide(side, corner)

    def drew_to_corner(self, seat: i64, card: i64, corner: i64) -> None:
        self.piles[corner].append(card)

    # Moves, told by the game before the state makes them.

    def played(self, seat: i64, cards: tuple[int, ...], pile: i64) -> None:
        self.piles[pile].extend(cards)

    def moved(self, seat: i64, side: i64, pile: i64) -> None:
        self._slide(side, pile)

    def will_end_turn(self, seat: i64, state: KingsCornerState) -> None: ...

    def _slide(self, side: i64, pile: i64) -> None:
        self.piles[pile].extend(self.piles[side])
        self.piles[side].clear()
