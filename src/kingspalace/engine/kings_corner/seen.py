"""A King's Corner view, from what a player can see."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from kingspalace.engine.cards import ACE, JOKER, KING, PACK_SIZE, is_red, names
from kingspalace.engine.core.position import read_list
from kingspalace.engine.core.seen import (
    Place,
    SeenCard,
    SeenError,
    give_suits,
    is_over,
    names_of,
    one_by_one,
    read_count,
    read_flag,
    read_others,
    read_seen_cards,
    read_text,
    too_many_cards,
)
from kingspalace.engine.core.unseen import not_among
from kingspalace.engine.core.view import View
from kingspalace.engine.kings_corner.game import PACK
from kingspalace.engine.kings_corner.position import read_position
from kingspalace.engine.kings_corner.state import PILE_NAMES, SIDES, rank_below
from kingspalace.engine.phrases import Paragraph
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.engine.typed_cards import piles_in
from kingspalace.words import say, say_count

SEEN_KEYS = ("hand", "sides", "corners", "others", "stock", "to_move", "moved", "passes")


def read_seen(seen: Mapping[str, Any], rules: Rules, players: int) -> View:
    hand = _with_colours(read_seen_cards(seen.get("hand"), Place("hand")))
    entered = [*_read_piles(seen, "sides"), *_read_piles(seen, "corners")]
    piles = [_whole_pile(_with_colours(cards), pile >= SIDES) for pile, cards in enumerate(entered)]
    _check_side_kings(piles, rules)
    if not hand:
        raise is_over(0)
    shown = [*hand, *(card for pile in piles for card in pile)]
    unsuited = _give_suits(shown, has_middles=len(shown) > len(hand) + sum(map(len, entered)))
    hands = [other.get("hand") for other in read_others(seen, ["hand"])]
    *counts, stock = _counts([*hands, seen.get("stock")], PACK_SIZE - len(shown))
    if 0 in counts:
        raise is_over(counts.index(0) + 1)
    moved = read_flag(seen.get("moved", False), "moved")
    passes = read_count(seen.get("passes", 0), Place("passes"), players - 1)
    if passes and (stock or moved):
        sentence = say("Passes count only once the stock is empty, and only until someone moves.")
        raise SeenError(sentence, Place("passes"))

    # The view holds nothing of the hidden cards but their number, so any will do.
    hidden = iter(names(not_among(PACK, [it.card for it in shown])))
    position = {
        "hands": [names_of(hand), *([next(hidden) for _ in range(count)] for count in counts)],
        "stock": list(hidden),
        "piles": dict(zip(PILE_NAMES, map(names_of, piles), strict=True)),
        "to_move": seen.get("to_move", 0),
        "moved": moved,
        "passes": passes,
    }
    view = read_position(position, rules, players).view(0)
    view.unsuited = unsuited
    return view


def _read_piles(seen: Mapping[str, Any], key: str) -> list[list[SeenCard]]:
    """From a list of piles, or from one text with them all."""
    if isinstance(value := seen.get(key, []), str):
        piles = [one_by_one(it, Place(key, pile)) for pile, it in enumerate(read_text(piles_in, value, Place(key)))]
    else:
        piles = [read_seen_cards(it, Place(key, pile)) for pile, it in enumerate(read_list(value, key))]
    if len(piles) > SIDES:
        raise SeenError(say("There are only four sides and four corners."), Place(key))
    return piles + [[] for _ in range(SIDES - len(piles))]


def _with_colours(cards: list[SeenCard]) -> list[SeenCard]:
    for it in cards:
        if it.card == JOKER:
            raise SeenError(say("These rules have no jokers."), it.place)
        if len(it.options) > 2:
            raise SeenError(say('Is the {rank} red or black? Write it as in "7H" or "red 7".', rank=it.words), it.place)
    return cards


def _height(rank: int) -> int:
    return -1 if rank == ACE else rank


def _coloured(rank: int, red: bool, place: Place) -> SeenCard:
    return SeenCard.of(rank, "DH" if red else "CS", place)


def _whole_pile(entered: list[SeenCard], is_corner: bool) -> list[SeenCard]:
    """With the cards between those entered, and the king under a corner."""
    if is_corner and entered and entered[0].rank != KING:
        is_alike = (KING - _height(entered[0].rank)) % 2 == 0
        entered = [_coloured(KING, is_red(entered[0].card) == is_alike, entered[0].place), *entered]
    pile = entered[:1]
    for under, over in pairwise(entered):
        steps = _height(under.rank) - _height(over.rank)
        if steps <= 0 or (is_red(under.card) == is_red(over.card)) != (steps % 2 == 0):
            sentence = say("No pile runs from {bottom} to {top}: each card is one lower, and of the other colour.")
            raise SeenError(sentence.fill(bottom=under.words, top=over.words), over.place)
        for _ in range(steps - 1):
            pile.append(_coloured(rank_below(pile[-1].card), not is_red(pile[-1].card), over.place))
        pile.append(over)
    return pile


def _check_side_kings(piles: list[list[SeenCard]], rules: Rules) -> None:
    if rules["dealt_kings"] == "stay" or rules["side_kings"]:
        return
    for pile in piles[:SIDES]:
        if pile and pile[0].rank == KING:
            raise SeenError(say("Under these rules, {card} can't lie on a side.", card=pile[0].words), pile[0].place)


def _give_suits(cards: list[SeenCard], has_middles: bool) -> int:
    try:
        return give_suits(cards, PACK)
    except SeenError as error:
        if not has_middles:
            raise
        raise SeenError(Paragraph([error.words, say("The cards inside the piles count too.")]), error.place) from None


def _counts(entered: list[object], hidden: int) -> list[int]:
    """The other hands, then the stock. They hold every hidden card, so any one may be left out."""
    places = [*(Place("hand", seat) for seat in range(1, len(entered))), Place("stock")]
    if entered.count(None) > 1:
        raise SeenError(say("Say how many cards each opponent holds."), places[entered.index(None)])
    counts = [None if it is None else read_count(it, place) for it, place in zip(entered, places, strict=True)]
    rest = hidden - sum(count or 0 for count in counts)
    if rest < 0:
        raise too_many_cards(-rest, places[counts.index(max(count or 0 for count in counts))])
    if rest and None not in counts:
        sentence = say_count("One card is missing. Check the counts.", "{count} cards are missing. Check the counts.")
        raise SeenError(sentence.fill(count=rest), places[-1])
    return [rest if count is None else count for count in counts]
