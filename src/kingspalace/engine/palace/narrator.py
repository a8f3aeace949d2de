"""The events of a game of Palace."""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.engine.event import BEGAN, DEALT, DREW, NO_CARDS, NO_ONE, PRIVATE, WENT_OUT, Chronicle, EventForm
from kingspalace.engine.palace import sentences as say
from kingspalace.engine.palace.layout import Holding, Layout
from kingspalace.engine.palace.seat import SLOTS
from kingspalace.engine.palace.state import PalaceState
from kingspalace.engine.state import NOBODY
from kingspalace.engine.unseen import not_among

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


@final
class Narrator(Layout):
    """A layout that also writes down each change."""

    def __init__(self, holdings: list[Holding], pile: list[int], burned: list[int], chronicle: Chronicle) -> None:
        super().__init__(holdings, pile, burned)
        self.chronicle = chronicle
        self._lacking: i64 = 0

    def chose(self, seat: i64, cards: tuple[int, ...]) -> None:
        self.chronicle.note(_CHOSE, seat, cards).unmasked = self._unknown(seat, cards)
        super().chose(seat, cards)

    def played(self, seat: i64, cards: tuple[int, ...], state: PalaceState) -> None:
        from_hand = not self.holdings[seat].hand.is_empty()
        if seat == state.to_move:
            event = self.chronicle.note(_PLAYED if from_hand else _PLAYED_FACE_UP, seat, cards)
            event.fitting = state.fits
        elif state.is_redraw(seat, len(cards)):
            event = self.chronicle.note(_ADDED, seat, cards)
        else:
            event = self.chronicle.note(_COMPLETED if from_hand else _COMPLETED_FACE_UP, seat, cards)
        if from_hand:
            event.unmasked = self._unknown(seat, cards)
        super().played(seat, cards, state)

    def _unknown(self, seat: i64, cards: tuple[int, ...]) -> tuple[int, ...]:
        known = self.holdings[seat].known
        return cards if known.is_empty() else tuple(not_among(list(cards), known.cards()))

    def will_pick_up(self, seat: i64, taken: tuple[int, ...], state: PalaceState) -> None:
        self._lacking = i64(0) if state.house.voluntary_pickup else state.fits
        if taken:
            self.chronicle.note(_TOOK, seat, taken)
        super().will_pick_up(seat, taken, state)

    def dealt(self, seat: i64, cards: list[int], chooses: bool) -> None:
        super().dealt(seat, cards, chooses)
        holding = self.holdings[seat]
        self.chronicle.note(_DEALT_FACE_DOWN, seat, tuple(holding.face_down))
        if not chooses:
            self.chronicle.note(_DEALT_FACE_UP, seat, tuple(holding.face_up.cards()))
        self.chronicle.note(DEALT, seat, tuple(holding.hand.cards()))

    def turned_up(self, card: int) -> None:
        self.chronicle.note(_TURNED_UP, NOBODY, (card,))
        super().turned_up(card)

    def began(self, seat: i64) -> None:
        self.chronicle.note(BEGAN, seat, NO_CARDS)

    def drew(self, seat: i64, deck: list[int], start: i64, end: i64) -> None:
        self.chronicle.note(DREW, seat, tuple(deck[start:end]))
        super().drew(seat, deck, start, end)

    def flipped(self, seat: i64, slot: i64, fits: bool) -> None:
        super().flipped(seat, slot, fits)
        self.chronicle.note(_FLIPPED[slot + SLOTS if fits else slot], seat, (self.pile[-1],))

    def tried(self, seat: i64, card: int, fits: bool) -> None:
        self.chronicle.note(_TRIED if fits else _TRY_FAILED, seat, (card,))
        super().tried(seat, card, fits)

    def picked_up(self, seat: i64) -> None:
        self.chronicle.note(_PICKED_UP, seat, tuple(self.pile)).lacking = self._lacking
        self._lacking = 0
        super().picked_up(seat)

    def burned(self, seat: i64, by_card: bool) -> None:
        form = _BURNED_AT_START if seat == NOBODY else _BURNED if by_card else _BURNED_BY_FOUR
        self.chronicle.note(form, seat, tuple(self.pile))
        super().burned(seat, by_card)

    def reversed(self, seat: i64) -> None:
        self.chronicle.note(_REVERSED, seat, NO_CARDS)

    def skipped(self, seat: i64) -> None:
        self.chronicle.note(_SKIPPED, seat, NO_CARDS)

    def may_redraw(self, seat: i64, count: i64) -> None:
        self.chronicle.note(_MAY_REDRAW, seat, NO_CARDS).count = count

    def went_out(self, seat: i64) -> None:
        self.chronicle.note(WENT_OUT, seat, NO_CARDS)
