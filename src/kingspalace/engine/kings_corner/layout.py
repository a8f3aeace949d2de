"""Where each card of a King's Corner game lies, and the events that put it there."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.engine.bits import lowest_bit
from kingspalace.engine.cards import ACE, PACK_SIZE, card_set
from kingspalace.engine.event import BEGAN, DEALT, DREW, NO_CARDS, WENT_OUT, Chronicle, EventForm
from kingspalace.engine.kings_corner import sentences
from kingspalace.engine.kings_corner.state import PILE_NAMES, PILES, SIDES, KingsCornerState, Witness
from kingspalace.engine.state import NOBODY


def _to_each_pile(kind: str, template: str, source: str, side: str = "") -> list[EventForm]:
    return [
        EventForm(kind, template.format(side=side, pile=sentences.PILES[pile]), source, PILE_NAMES[pile])
        for pile in range(PILES)
    ]


def _from_each_side(kind: str, template: str) -> list[list[EventForm]]:
    return [_to_each_pile(kind, template, PILE_NAMES[side], sentences.PILES[side]) for side in range(SIDES)]


_TURNED_UP: Final = _to_each_pile("turned_up", sentences.TURNED_UP, "stock")
_PLAYED: Final = _to_each_pile("played", sentences.PLAYED, "hand")
_CORNERED: Final = _from_each_side("cornered", sentences.CORNERED)
_MOVED: Final = _from_each_side("moved", sentences.MOVED)
_ENDED_TURN: Final = EventForm("ended_turn", sentences.ENDED_TURN)
_PASSED: Final = EventForm("passed", sentences.PASSED)

_FIRST_ACE: Final = ACE * 4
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
        if cards:
            state.lay(cards[0], pile)
            state.lay(cards[-1], pile)


@final
class Layout(Witness):
    """The state knows only the ends of each pile; this keeps the whole of it."""

    def __init__(self, piles: list[list[int]], chronicle: Chronicle) -> None:
        self.piles = piles
        self.chronicle = chronicle

    def dealt(self, seat: i64, cards: list[int]) -> None:
        self.chronicle.note(DEALT, seat, tuple(cards))

    def turned_up(self, side: i64, card: i64) -> None:
        self.piles[side].append(card)
        self.chronicle.note(_TURNED_UP[side], NOBODY, (int(card),))

    def cornered(self, side: i64, corner: i64) -> None:
        self.chronicle.note(_CORNERED[side][corner], NOBODY, self._slide(side, corner))

    def began(self, seat: i64) -> None:
        self.chronicle.note(BEGAN, seat, NO_CARDS)

    def drew(self, seat: i64, card: i64) -> None:
        self.chronicle.note(DREW, seat, (int(card),))

    def played(self, seat: i64, cards: tuple[int, ...], pile: i64) -> None:
        self.piles[pile].append(cards[0])
        self.chronicle.note(_PLAYED[pile], seat, cards).unmasked = cards

    def moved(self, seat: i64, side: i64, pile: i64) -> None:
        self.chronicle.note(_MOVED[side][pile], seat, self._slide(side, pile))

    def ended_turn(self, seat: i64, state: KingsCornerState) -> None:
        event = self.chronicle.note(_PASSED if state.would_pass() else _ENDED_TURN, seat, NO_CARDS)
        event.fitting = state.wanted()
        event.lacking = event.fitting & state.owed()

    def went_out(self, seat: i64) -> None:
        self.chronicle.note(WENT_OUT, seat, NO_CARDS)

    def _slide(self, side: i64, pile: i64) -> tuple[int, ...]:
        cards = self.piles[side]
        self.piles[pile].extend(cards)
        self.piles[side] = []
        return tuple(cards)
