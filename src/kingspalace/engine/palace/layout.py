"""Where each card of a Palace game lies, suits included, and the events that put it there."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.engine.bits import in_nibble
from kingspalace.engine.cards import NO_CARD, rank_of
from kingspalace.engine.event import (
    BEGAN,
    DEALT,
    DREW,
    NO_CARDS,
    NO_ONE,
    PRIVATE,
    WENT_OUT,
    Chronicle,
    Event,
    EventForm,
)
from kingspalace.engine.palace import sentences as say
from kingspalace.engine.palace.seat import SLOTS, Seat
from kingspalace.engine.palace.witness import Witness
from kingspalace.engine.state import NOBODY

_DEALT_FACE_DOWN: Final = EventForm("dealt", say.DEALT_FACE_DOWN, "stock", "face_down", NO_ONE)
_DEALT_FACE_UP: Final = EventForm("dealt", say.DEALT_FACE_UP, "stock", "face_up")
_CHOSE: Final = EventForm("chose", say.CHOSE, "hand", "face_up")
_TURNED_UP: Final = EventForm("turned_up", say.TURNED_UP, "stock", "pile")
_PLAYED: Final = EventForm("played", say.PLAYED, "hand", "pile")
_PLAYED_FACE_UP: Final = EventForm("played", say.PLAYED_FACE_UP, "face_up", "pile")
_ADDED: Final = EventForm("added", say.ADDED, "hand", "pile")
_COMPLETED: Final = EventForm("completed", say.COMPLETED, "hand", "pile")
_COMPLETED_FACE_UP: Final = EventForm("completed", say.COMPLETED, "face_up", "pile")
_FLIPPED: Final = [
    EventForm("flipped", sentence, "face_down", "pile", details={"slot": slot + 1, "fits": fits})
    for fits, sentence in ((False, say.FLIP_FAILED), (True, say.FLIPPED))
    for slot in range(SLOTS)
]
_TRIED: Final = EventForm("tried", say.TRIED, "stock", "pile", details={"fits": True})
_TRY_FAILED: Final = EventForm("tried", say.TRY_FAILED, "stock", "pile", details={"fits": False})
_PICKED_UP: Final = EventForm("picked_up", say.PICKED_UP, "pile", "hand")
_TOOK: Final = EventForm("took", say.TOOK, "face_up", "hand")
_BURNED: Final = EventForm("burned", say.BURNED, "pile", "burned", details={"reason": "card"})
_BURNED_AT_START: Final = EventForm("burned", say.BURNED_AT_START, "pile", "burned", details={"reason": "card"})
_BURNED_BY_FOUR: Final = EventForm("burned", say.BURNED_BY_FOUR, "pile", "burned", details={"reason": "four"})
_REVERSED: Final = EventForm("reversed", say.REVERSED)
_SKIPPED: Final = EventForm("skipped", say.SKIPPED)
_MAY_REDRAW: Final = EventForm("may_redraw", say.MAY_REDRAW, seen_by=PRIVATE)


def by_rank(cards: list[int]) -> i64:
    counts: i64 = 0
    for card in cards:
        counts += in_nibble(1, rank_of(card))
    return counts


def _insert(cards: list[int], card: int) -> None:
    index: i64 = len(cards)
    while index > 0 and cards[index - 1] > card:
        index -= 1
    cards.insert(index, card)


def _remove(cards: list[int], card: int) -> bool:
    for index in range(len(cards)):
        if cards[index] == card:
            cards.pop(index)
            return True
    return False


@final
class Holding:
    """One seat's cards. All but the face-down ones are kept sorted."""

    def __init__(self, hand: list[int], known: list[int], face_up: list[int], face_down: list[int]) -> None:
        self.hand = hand
        self.known = known
        self.face_up = face_up
        self.face_down = face_down

    def copy(self) -> "Holding":
        return Holding(self.hand.copy(), self.known.copy(), self.face_up.copy(), self.face_down.copy())

    def open_cards(self) -> list[int]:
        return self.hand if self.hand else self.face_up

    def give_to(self, seat: Seat) -> None:
        """Set up an undealt seat with these cards."""
        seat.hand = by_rank(self.hand)
        seat.held = len(self.hand)
        self.tell_known(seat)
        seat.face_up = by_rank(self.face_up)
        for slot, card in enumerate(self.face_down):
            if card != NO_CARD:
                seat.hide(slot, rank_of(card))

    def tell_known(self, seat: Seat) -> None:
        seat.known = by_rank(self.known)

    def take_openly(self, card: int) -> None:
        _insert(self.hand, card)
        _insert(self.known, card)

    def give_up(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        """Returns those of the cards that came from the hand without being known."""
        if not self.hand:
            for card in cards:
                _remove(self.face_up, card)
            return NO_CARDS
        unmasked: list[int] = []
        for card in cards:
            _remove(self.hand, card)
            if not _remove(self.known, card):
                unmasked.append(card)
        return tuple(unmasked)


@final
class Layout(Witness):
    def __init__(self, holdings: list[Holding], pile: list[int], burned: list[int], chronicle: Chronicle) -> None:
        self.holdings = holdings
        self.pile = pile
        self.burned_cards = burned
        self.chronicle = chronicle
        self._lacking: i64 = 0

    # Moves, told by the game before the state makes them.

    def chose(self, seat: i64, cards: tuple[int, ...]) -> None:
        holding = self.holdings[seat]
        self.chronicle.note(_CHOSE, seat, cards).unmasked = holding.give_up(cards)
        holding.face_up = list(cards)

    def played(self, seat: i64, cards: tuple[int, ...], fits: i64) -> None:
        self._lay(_PLAYED if self.holdings[seat].hand else _PLAYED_FACE_UP, seat, cards).fitting = fits

    def played_out_of_turn(self, seat: i64, cards: tuple[int, ...], is_redraw: bool) -> None:
        four = _COMPLETED if self.holdings[seat].hand else _COMPLETED_FACE_UP
        self._lay(_ADDED if is_redraw else four, seat, cards)

    def will_pick_up(self, seat: i64, taken: tuple[int, ...], lacking: i64) -> None:
        self._lacking = lacking
        for card in taken:
            _remove(self.holdings[seat].face_up, card)
            self.holdings[seat].take_openly(card)
            self.chronicle.note(_TOOK, seat, taken)

    def _lay(self, form: EventForm, seat: i64, cards: tuple[int, ...]) -> Event:
        event = self.chronicle.note(form, seat, cards)
        event.unmasked = self.holdings[seat].give_up(cards)
        self.pile.extend(cards)
        return event

    # What follows, told by the state.

    def dealt(self, seat: i64, cards: list[int], chooses: bool) -> None:
        shown = SLOTS if chooses else 2 * SLOTS
        holding = Holding(sorted(cards[shown:]), [], sorted(cards[SLOTS:shown]), cards[:SLOTS])
        self.holdings.append(holding)
        self.chronicle.note(_DEALT_FACE_DOWN, seat, tuple(holding.face_down))
        if holding.face_up:
            self.chronicle.note(_DEALT_FACE_UP, seat, tuple(holding.face_up))
        self.chronicle.note(DEALT, seat, tuple(holding.hand))

    def turned_up(self, card: int) -> None:
        self._expose(_TURNED_UP, NOBODY, card)

    def began(self, seat: i64) -> None:
        self.chronicle.note(BEGAN, seat, NO_CARDS)

    def drew(self, seat: i64, cards: list[int]) -> None:
        for card in cards:
            _insert(self.holdings[seat].hand, card)
        self.chronicle.note(DREW, seat, tuple(cards))

    def flipped(self, seat: i64, slot: i64, fits: bool) -> None:
        face_down = self.holdings[seat].face_down
        self._expose(_FLIPPED[slot + SLOTS if fits else slot], seat, face_down[slot])
        face_down[slot] = NO_CARD

    def tried(self, seat: i64, card: int, fits: bool) -> None:
        self._expose(_TRIED if fits else _TRY_FAILED, seat, card)

    def _expose(self, form: EventForm, seat: i64, card: int) -> None:
        self.pile.append(card)
        self.chronicle.note(form, seat, (card,))

    def picked_up(self, seat: i64) -> None:
        for card in self.pile:
            self.holdings[seat].take_openly(card)
        self.chronicle.note(_PICKED_UP, seat, tuple(self.pile)).lacking = self._lacking
        self._lacking = 0
        self.pile = []

    def burned(self, seat: i64, by_card: bool) -> None:
        form = _BURNED_AT_START if seat == NOBODY else _BURNED if by_card else _BURNED_BY_FOUR
        self.chronicle.note(form, seat, tuple(self.pile))
        self.burned_cards.extend(self.pile)
        self.pile = []

    def reversed(self, seat: i64) -> None:
        self.chronicle.note(_REVERSED, seat, NO_CARDS)

    def skipped(self, seat: i64) -> None:
        self.chronicle.note(_SKIPPED, seat, NO_CARDS)

    def may_redraw(self, seat: i64, count: i64) -> None:
        self.chronicle.note(_MAY_REDRAW, seat, NO_CARDS).count = count

    def went_out(self, seat: i64) -> None:
        self.chronicle.note(WENT_OUT, seat, NO_CARDS)
