"""Reading what a player can see: cards whose suits may be left out, and counts. Its errors are for that player."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kingspalace.engine.card_words import colour_and_rank, face_of, rank_mark
from kingspalace.engine.cards import CARD_NAMES, JOKER, RANK_NAMES, rank_of
from kingspalace.engine.core.position import check_keys, read_list
from kingspalace.engine.errors import PositionError, quote, quoted
from kingspalace.engine.phrases import Capitalised
from kingspalace.engine.rules.options import whole_number
from kingspalace.engine.text import tidied
from kingspalace.words import Words, say, say_count

# More than three packs hold.
MOST_CARDS = 200

_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_RANKS = {name.lower(): rank for names in (RANK_NAMES, (*_SPELLED, "joker")) for rank, name in enumerate(names)}
_RANKS["t"] = _RANKS["10"]
_SUITS = {
    name: suits
    for names, suits in (
        ("c ♣ ♧ club clubs", (0,)),
        ("d ♦ ♢ diamond diamonds", (1,)),
        ("h ♥ ♡ heart hearts", (2,)),
        ("s ♠ ♤ spade spades", (3,)),
        ("r red", (1, 2)),
        ("b black", (0, 3)),
    )
    for name in names.split()
}
_ANY_RANK, _ANY_SUIT = ("|".join(sorted(names, key=len, reverse=True)) for names in (_RANKS, _SUITS))
# A colour that stands apart belongs to the card after it, as in "7 red 8".
_CARD = re.compile(
    rf"(?:(?P<colour>red|black|r|b) ?)?(?P<rank>{_ANY_RANK})"
    rf"(?:(?: of | (?!r|b))?(?P<suit>{_ANY_SUIT}))?(?: |$|(?<=[♣♦♥♠♧♢♡♤]))"
)
_BETWEEN_CARDS = re.compile(r"(?:[\s,;.…/+>–—-]|\b(?:and|to)\b)+")
# What phones add to make a suit an emoji, or plain text.
_SUIT_STYLES = str.maketrans("", "", "\ufe0f\ufe0e")


@dataclass
class SeenCard:
    """`card` is the first of the `options` until `give_suits` has picked one."""

    options: tuple[int, ...]
    card: int

    @classmethod
    def of(cls, rank: int, suits: Iterable[int]) -> "SeenCard":
        options = (JOKER,) if rank == rank_of(JOKER) else tuple(rank * 4 + suit for suit in suits)
        return cls(options, options[0])

    @property
    def rank(self) -> int:
        return rank_of(self.card)

    @property
    def words(self) -> Words:
        """As it was entered."""
        if len(self.options) == 1:
            return face_of(self.card)
        return colour_and_rank(self.card) if len(self.options) == 2 else rank_mark(self.rank)


def read_seen_cards(value: object, where: str) -> list[SeenCard]:
    """From a list of cards, or from one text with them all."""
    texts = [value] if isinstance(value, str) else read_list([] if value is None else value, where)
    cards = []
    for text in texts:
        if isinstance(text, bool) or not isinstance(text, str | int):
            raise _not_a_card(text)
        rest = _BETWEEN_CARDS.sub(" ", tidied(str(text)).lower().translate(_SUIT_STYLES)).strip()
        while rest:
            found = _CARD.match(rest)
            if found is None or (found["colour"] and found["suit"]):
                raise _not_a_card(found[0].strip() if found else rest.split()[0])
            cards.append(SeenCard.of(_RANKS[found["rank"]], _SUITS.get(found["suit"] or found["colour"], range(4))))
            rest = rest[found.end() :].lstrip()
            if len(cards) > MOST_CARDS:
                raise PositionError(say("That is more cards than any game has."))
    return cards


def _not_a_card(value: object) -> PositionError:
    return PositionError(say('{text} is not a card. Write the rank, then the suit, as in "10H".', text=quoted(value)))


def read_count(value: object, most: int = MOST_CARDS) -> int:
    count = whole_number(value)
    if count is None or not 0 <= count <= most:
        raise PositionError(say("{text} is not a number from 0 to {most}.", text=quoted(value), most=most))
    return count


def read_flag(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise PositionError(f"{where} must be true or false, not {quote(value)}.")
    return value


def give_suits(cards: list[SeenCard], pack: list[int]) -> int:
    """Give each seen card its own card of the pack. Returns the set of cards whose suit can't be worked out."""
    left = Counter(pack)
    free: set[int] = set()
    unsuited = 0
    for seen in sorted(cards, key=lambda it: len(it.options)):
        spare = [card for card in seen.options if left[card]]
        if not spare:
            raise PositionError(_too_many(seen, sum(map(pack.count, seen.options))))
        if len(seen.options) > 1:
            # Cards entered with a suit were placed first, so `free` is what remains for the others.
            free = free or set(+left)
        seen.card = spare[0]
        left[seen.card] -= 1
        if len(free.intersection(seen.options)) > 1:
            unsuited |= 1 << seen.card
    return unsuited


def _too_many(seen: SeenCard, supply: int) -> Words:
    if not supply:
        return say("These rules have no jokers.")
    sentence = say_count(
        "{card} is there too often: the game has only one.",
        "{card} is there too often: the game has only {count}.",
        card=seen.words,
        count=supply,
    )
    return Capitalised(sentence)


def names_of(cards: Iterable[SeenCard]) -> list[str]:
    return [CARD_NAMES[seen.card] for seen in cards]


def too_many_cards(over: int) -> PositionError:
    return PositionError(
        say_count(
            "That comes to one card more than the game has. Check the counts.",
            "That comes to {count} cards more than the game has. Check the counts.",
            count=over,
        )
    )


def opponent_name(seat: int) -> Words:
    """Whoever enters a position sits in seat 0."""
    return say("Opponent {number}", number=seat)


def opponent_names(players: int) -> list[Words]:
    """For the coach, which calls seat 0 "you" whatever its name."""
    return [opponent_name(seat) for seat in range(players)]


def read_others(seen: Mapping[str, Any], keys: Sequence[str]) -> list[Mapping[str, Any]]:
    """Each opponent as a mapping. Anything else stands for the number of cards in a hand."""
    others = [it if isinstance(it, Mapping) else {"hand": it} for it in seen["others"]]
    for other in others:
        check_keys(other, keys, "key in others:")
    return others


def is_over(seat: int) -> PositionError:
    if seat == 0:
        return PositionError(say("You have no cards. Enter your hand."))
    return PositionError(say("{name} has no cards, so the game is over.", name=opponent_name(seat)))
