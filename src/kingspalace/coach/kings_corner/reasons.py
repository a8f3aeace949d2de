"""What speaks for a King's Corner move. Every sentence rests on the seat's own cards and on the piles."""

from collections.abc import Sequence

from kingspalace.coach.explanation import Reason, first_reason
from kingspalace.engine.card_words import cards_listed, face_of
from kingspalace.engine.cards import KING, card_set, only, rank_of
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.game import KingsCornerView
from kingspalace.engine.kings_corner.moves import MOVES, KingsCornerMove
from kingspalace.engine.kings_corner.pile_words import PILE_NAME, AboutPiles
from kingspalace.engine.kings_corner.state import END, SIDES, KingsCornerState, cards_on
from kingspalace.words import Words, say, say_count

# Looking for a way out stops after this many tables, and then claims nothing.
_MOST_TABLES = 2000


def advice(view: View, move: Move | None, names: Sequence[Words]) -> Words:
    assert isinstance(view, KingsCornerView) and isinstance(move, KingsCornerMove)
    if move.kind == "end":
        return say("End your turn.")
    under = view.piles[move.target]
    card = face_of(view.piles[move.source][0] if move.kind == "move" else move.card_ids[0])
    if under:
        sentence = say("Move the {card} pile onto {top}.") if move.kind == "move" else say("Play {card} on {top}.")
        return sentence.fill(card=card, top=face_of(under[-1]))
    if move.kind == "move":
        wordings = say("Move the {card} pile to the {pile} corner."), say("Move the {card} pile to a corner.")
    elif move.target < SIDES:
        wordings = say("Play {card} to the {pile} side."), say("Play {card} on an empty side.")
    else:
        wordings = say("Play {card} to the {pile} corner."), say("Open a corner with {card}.")
    return AboutPiles(*(it.fill(card=card, pile=PILE_NAME[move.target]) for it in wordings))


def reason(view: View, move: Move | None, names: Sequence[Words]) -> Reason:
    assert isinstance(view, KingsCornerView) and isinstance(move, KingsCornerMove)
    return first_reason(Situation(view, move), REASONS[move.kind])


class Situation:
    """A move, and the table after it, in which the hidden cards are made up and must not be read."""

    def __init__(self, view: KingsCornerView, move: KingsCornerMove) -> None:
        assert view.seat is not None
        self.view, self.seat, self.move = view, view.seat, move
        self.after = view.state_with(view.unseen_cards())
        self.after.apply(self.seat, move.code)
        self.remaining = [card for card in view.own_cards if card not in move.card_ids]

    @property
    def card(self) -> int:
        return self.move.card_ids[0]

    def follow_ups(self, kind: str) -> list[KingsCornerMove]:
        """The seat's next moves onto the pile that it has just added to."""
        moves = [MOVES[code] for code in self.after.moves(self.seat)]
        return [move for move in moves if move.kind == kind and move.target == self.move.target]


def _can_go_out(start: KingsCornerState, seat: int) -> bool:
    waiting = [start]
    seen: set[tuple[int, ...]] = set()
    while waiting and len(seen) < _MOST_TABLES:
        state = waiting.pop()
        if not state.cards_left(seat):
            return True
        for move in state.moves(seat):
            if move == END:
                continue
            then = state.copy()
            then.apply(seat, move)
            table = (then.hands[seat].cards, then.wanted_ranks, then.wanted_suits, then.movable)
            if table not in seen:
                seen.add(table)
                waiting.append(then)
    return False


def goes_out(it: Situation) -> Words | None:
    return None if it.remaining else say("It is your last card, so you win.")


def leads_out(it: Situation) -> Words | None:
    return say("From there you can play your whole hand this turn.") if _can_go_out(it.after, it.seat) else None


def frees_a_side(it: Situation) -> Words:
    if it.view.rules["side_kings"]:
        by_compass, by_cards = say("That frees the {pile} side for any card."), say("That frees a side for any card.")
    else:
        by_compass = say("That frees the {pile} side for any card but a king.")
        by_cards = say("That frees a side for any card but a king.")
    return AboutPiles(by_compass.fill(pile=PILE_NAME[it.move.source]), by_cards)


def makes_room_for_a_pile(it: Situation) -> Words | None:
    for move in it.follow_ups("move"):
        return say(
            "The {card} pile can then move onto it, which frees a side.", card=face_of(it.view.piles[move.source][0])
        )
    return None


def makes_room_for_a_card(it: Situation) -> Words | None:
    for move in it.follow_ups("play"):
        return say("Your {card} can then go on it.", card=face_of(move.card_ids[0]))
    return None


def sheds_a_king(it: Situation) -> Words | None:
    if rank_of(it.card) != KING:
        return None
    cost = it.after.packed_rules.cost(it.card)
    if it.view.rules["side_kings"]:
        return say_count(
            "A king goes on no other card, and costs a point if it is left in your hand.",
            "A king goes on no other card, and costs {count} points if it is left in your hand.",
            count=cost,
        )
    return say_count(
        "A king goes only in a corner, and costs a point if it is left in your hand.",
        "A king goes only in a corner, and costs {count} points if it is left in your hand.",
        count=cost,
    )


def helps_nobody(it: Situation) -> Words | None:
    if not cards_on(it.card):
        return say("Nothing goes on an ace, so nobody can build on it.")
    if cards_on(it.card) & card_set(it.view.unseen_cards()):
        return None
    followers = [card for card in it.view.pack() if cards_on(it.card) & only(card)]
    return say("Only {cards} go on it, and no other player holds either.", cards=cards_listed(followers))


def sheds_a_stranded_card(it: Situation) -> Words | None:
    if any(cards and cards_on(cards[-1]) & only(it.card) for cards in it.view.piles):
        return None
    return say("It fits on no pile, so the empty side is its way out.")


def sheds_a_card(it: Situation) -> Words:
    return say_count(
        "It fits, and takes you down to a card.",
        "It fits, and takes you down to {count} cards.",
        count=len(it.remaining),
    )


def cannot_move(it: Situation) -> Words | None:
    return say("None of your cards fits, and no pile can move.") if len(it.view.legal_moves) == 1 else None


def holds_back(it: Situation) -> Words | None:
    playable = sorted({card for move in it.view.legal_moves for card in move.card_ids})
    if not playable:
        return None
    if len(playable) >= 4:
        return say("Holding your cards back gives the others nothing new to build on.")
    return say("Holding {cards} back gives the others nothing new to build on.", cards=cards_listed(playable))


def frees_no_side(it: Situation) -> Words:
    return say("Only a pile can move, and leaving it where it is frees no side for the others.")


REASONS = {
    "play": (
        *(goes_out, leads_out, makes_room_for_a_pile, makes_room_for_a_card),
        *(sheds_a_king, helps_nobody, sheds_a_stranded_card, sheds_a_card),
    ),
    "move": (leads_out, frees_a_side),
    "end": (cannot_move, holds_back, frees_no_side),
}
