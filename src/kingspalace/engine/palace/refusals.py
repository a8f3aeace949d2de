"""Why a Palace move that the rules refused won't go. Nothing here reads a card that the seat can't see."""

from kingspalace.engine import sentences as general
from kingspalace.engine.bits import has_bit
from kingspalace.engine.cards import CARD_NAMES, NO_CARD, RANK_NAMES, face, faces, rank_of
from kingspalace.engine.errors import IllegalMove
from kingspalace.engine.move import Move
from kingspalace.engine.palace import sentences as say
from kingspalace.engine.palace.codes import FLIP
from kingspalace.engine.palace.house import House, among
from kingspalace.engine.palace.layout import Holding
from kingspalace.engine.palace.state import PalaceState
from kingspalace.engine.palace.table import card_to_beat
from kingspalace.engine.unseen import not_among

_MOST_CARDS_NAMED = 6


def refusal(state: PalaceState, holding: Holding, pile: list[int], seat: int, move: Move) -> IllegalMove:
    cards = list(move.card_ids)
    if move.kind == "choose":
        if not has_bit(state.choosing, seat):
            return IllegalMove("wrong_phase", say.ALREADY_CHOSEN)
        return _not_held(not_among(cards, holding.hand.cards()))
    if state.choosing:
        return IllegalMove("wrong_phase", say.CHOOSE_FIRST)
    if seat != state.to_move:
        could_have = move.kind == "play" and (state.house.redraws or state.house.out_of_turn_fours)
        sentence = say.TOO_LATE_TO_ADD.format(cards=_named(cards)) if could_have else general.NOT_YOUR_TURN
        return IllegalMove("not_your_turn", sentence)
    if move.kind == "play":
        return _out_of_reach(cards, holding) or _misfit(cards, pile, state.house)
    if move.kind == "flip":
        slot = move.code - FLIP
        if holding.face_down[slot] == NO_CARD:
            return IllegalMove("not_held", say.EMPTY_SLOT.format(slot=slot + 1))
        return IllegalMove("wrong_zone", say.BLIND_LAST)
    if move.kind == "try":
        reason = say.TRY_NEEDS_STOCK if pile else say.TRY_NEEDS_PILE
        return IllegalMove("cannot_try", reason if state.house.try_stock else say.TRY_IS_OFF)
    return _pickup_refusal(state, holding, seat, cards)


def _named(cards: list[int]) -> str:
    return faces(cards[:_MOST_CARDS_NAMED]) + ("…" if len(cards) > _MOST_CARDS_NAMED else "")


def _not_held(cards: list[int]) -> IllegalMove:
    return IllegalMove("not_held", say.NOT_HELD.format(cards=_named(cards)))


def _out_of_reach(cards: list[int], holding: Holding) -> IllegalMove | None:
    if missing := not_among(cards, holding.hand.cards() + holding.face_up.cards()):
        return _not_held(missing)
    if waiting := not_among(cards, holding.open_cards().cards()):
        return IllegalMove("wrong_zone", say.HAND_FIRST.format(cards=_named(waiting)))
    return None


def _misfit(cards: list[int], pile: list[int], house: House) -> IllegalMove:
    if rank_of(cards[0]) != rank_of(cards[-1]):
        return IllegalMove("mixed_ranks", say.MIXED_RANKS.format(cards=_named(cards)))
    top = card_to_beat(pile, house)
    is_beneath = top != pile[-1]
    if among(house.burn, rank_of(cards[0])):
        code, template = "cannot_burn", say.BURN_BY_RANK if house.burns_by_rank else say.BURN_NOT_LOWER
    elif among(house.lower, rank_of(top)):
        code, template = "too_high", say.TOO_HIGH_BENEATH if is_beneath else say.TOO_HIGH
    else:
        code, template = "too_low", say.TOO_LOW_BENEATH if is_beneath else say.TOO_LOW
    rank = RANK_NAMES[rank_of(top)]
    clear = general.rank_list([RANK_NAMES[rank_of(pile[-1])]])
    sentence = template.format(
        card=face(cards[0]), top=face(top), rank=rank, lower=general.rank_list([rank]), clear=clear
    )
    return IllegalMove(code, sentence)


def _pickup_refusal(state: PalaceState, holding: Holding, seat: int, taken: list[int]) -> IllegalMove:
    player = state.seats[seat]
    if not state.pile:
        return IllegalMove("empty_pile", say.EMPTY_PILE)
    if not state.may_pick_up(player):
        playable = [card for card in holding.open_cards().cards() if among(state.fits, rank_of(card))]
        return IllegalMove("must_play", say.MUST_PLAY.format(card=face(playable[0])) if playable else say.MUST_FLIP)
    if not taken:
        return IllegalMove("must_take_card", say.MUST_TAKE_CARD.format(name=CARD_NAMES[holding.face_up.cards()[0]]))
    return _out_of_reach(taken, holding) or IllegalMove("bad_notation", say.NO_CARD_TO_TAKE.format(cards=_named(taken)))
