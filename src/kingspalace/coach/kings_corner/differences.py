"""What tells a better King's Corner move from a worse one."""

from collections.abc import Callable, Sequence

from kingspalace.bots.kings_corner.heuristics import cards_stuck
from kingspalace.coach.explanation import Reason, first_difference
from kingspalace.coach.kings_corner import reasons
from kingspalace.coach.kings_corner.reasons import Situation
from kingspalace.engine.card_words import cards_listed, face_of
from kingspalace.engine.cards import only
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.game import KingsCornerView
from kingspalace.engine.kings_corner.moves import KingsCornerMove
from kingspalace.engine.kings_corner.state import PILES, KingsCornerState
from kingspalace.words import Words, say, say_count

_TELLING_REASONS: dict[Callable[[Situation], Words | None], tuple[str, ...]] = {
    reasons.goes_out: ("play",),
    reasons.leads_out: ("play", "move"),
    reasons.makes_room_for_a_pile: ("play",),
    reasons.frees_a_side: ("move",),
    reasons.makes_room_for_a_card: ("play",),
    reasons.sheds_a_king: ("play",),
}


def difference(view: View, better: Move | None, worse: Move | None, names: Sequence[Words]) -> Reason:
    assert isinstance(view, KingsCornerView)
    assert isinstance(better, KingsCornerMove) and isinstance(worse, KingsCornerMove)
    comparisons = (opens_less, keeps_the_side_covered, plays_on_further, keeps_the_card, sheds_a_card)
    return first_difference(
        (better.kind, Situation(view, better)), (worse.kind, Situation(view, worse)), _TELLING_REASONS, comparisons
    )


def _table(it: Situation) -> KingsCornerState:
    """Ending the turn may draw a card, which is made up, so the table is taken from just before."""
    return it.view.state_with(it.view.unseen_cards()) if it.move.kind == "end" else it.after


def _open_to_rivals(it: Situation) -> set[int]:
    """The unseen cards that fit on a pile after the move."""
    table, unseen = _table(it), it.view.unseen_cards()
    piles = [pile for pile in range(PILES) if not table.empty_sides >> pile & 1]
    return {card for card in unseen for pile in piles if table.wants(pile) & only(card)}


def opens_less(better: Situation, worse: Situation) -> Words | None:
    ours, theirs = _open_to_rivals(better), _open_to_rivals(worse)
    if len(ours) >= len(theirs):
        return None
    return say(
        "The other move leaves a rival a place for {cards}, and this one doesn't.",
        cards=cards_listed(sorted(theirs - ours)),
    )


def keeps_the_side_covered(better: Situation, worse: Situation) -> Words | None:
    if better.move.kind != "end" or worse.move.kind != "move":
        return None
    return say("Leaving the pile where it is keeps that side from being emptied.")


def plays_on_further(better: Situation, worse: Situation) -> Words | None:
    if "end" in (better.move.kind, worse.move.kind) or not better.remaining or not worse.remaining:
        return None
    left = cards_stuck(better.after, better.seat)
    if not 0 < left < cards_stuck(worse.after, worse.seat):
        return None
    return say_count(
        "Playing on from there takes you down to a card this turn, which is further than the other move leads.",
        "Playing on from there takes you down to {count} cards this turn, which is further than the other move leads.",
        count=left,
    )


def keeps_the_card(better: Situation, worse: Situation) -> Words | None:
    if worse.move.kind != "play" or worse.card not in better.remaining:
        return None
    if better.move.kind != "play":
        return say("It keeps {card} for later.", card=face_of(worse.card))
    return say("It sheds {shed}, and keeps {kept} for later.", shed=face_of(better.card), kept=face_of(worse.card))


def sheds_a_card(better: Situation, worse: Situation) -> Words | None:
    return reasons.sheds_a_card(better) if len(better.remaining) < len(worse.remaining) else None
