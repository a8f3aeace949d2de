"""Reading what a player can see: cards whose suits may be left out, and counts. Its errors are for that player."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from kingspalace.engine.card_words import colour_and_rank, face_of, rank_mark
from kingspalace.engine.cards import CARD_NAMES, JOKER, RANK_NAMES, rank_of
from kingspalace.engine.core.position import check_keys, read_list
from kingspalace.engine.errors import PositionError, quote, quoted
from kingspalace.engine.phrases import Capitalised
from kingspalace.engine.rules.options import whole_number
from kingspalace.engine.typed_cards import CardsError, Named, NotACard, cards_in, number_in
from kingspalace.words import Words, say, say_count

# More than three packs hold.
MOST_CARDS = 200
_MORE_THAN_ANY_GAME = say("That is more cards than any game has.")

Read = TypeVar("Read")


class Place(NamedTuple):
    """A part of what is seen: its key, and the number of its seat or its pile."""

    key: str
    number: int = 0


class SeenError(PositionError):
    """`place` is the part to correct."""

    def __init__(self, words: Words, place: Place | None = None) -> None:
        super().__init__(words)
        self.place = place


@dataclass
class SeenCard:
    """`card` is the first of the `options` until `give_suits` has picked one."""

    options: tuple[int, ...]
    card: int
    place: Place

    @classmethod
    def of(cls, rank: int, suits: str, place: Place) -> "SeenCard":
        options = (JOKER,) if rank == rank_of(JOKER) else tuple(rank * 4 + "CDHS".index(it) for it in suits or "CDHS")
        return cls(options, options[0], place)

    @property
    def rank(self) -> int:
        return rank_of(self.card)

    @property
    def words(self) -> Words:
        """As it was entered."""
        if len(self.options) == 1:
            return face_of(self.card)
        return colour_and_rank(self.card) if len(self.options) == 2 else rank_mark(self.rank)


def read_seen_cards(value: object, place: Place) -> list[SeenCard]:
    """From a list of cards, or from one text with them all."""
    texts = [value] if isinstance(value, str) else read_list([] if value is None else value, place.key)
    return one_by_one([it for text in texts for it in read_text(cards_in, text, place)], place)


def read_text(read: Callable[[str], Read], text: object, place: Place) -> Read:
    if isinstance(text, str) and len(text) > 30 * MOST_CARDS:
        raise SeenError(_MORE_THAN_ANY_GAME, place)
    try:
        if not isinstance(text, str) and quote(text) not in RANK_NAMES:
            raise NotACard(text)
        return read(str(text))
    except CardsError as error:
        raise SeenError(error.words, place) from None


def one_by_one(named: list[Named], place: Place) -> list[SeenCard]:
    if sum(it.count or 1 for it in named) > MOST_CARDS:
        raise SeenError(_MORE_THAN_ANY_GAME, place)
    return [SeenCard.of(RANK_NAMES.index(it.rank), it.suits, place) for it in named for _ in range(it.count or 1)]


def read_count(value: object, place: Place, most: int = MOST_CARDS) -> int:
    count = number_in(value) if isinstance(value, str) else whole_number(value)
    if count is None or not 0 <= count <= most:
        raise SeenError(say("{text} is not a number from 0 to {most}.", text=quoted(value), most=most), place)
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
            raise SeenError(_too_many(seen, sum(map(pack.count, seen.options))), seen.place)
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


def too_many_cards(over: int, place: Place) -> SeenError:
    sentence = say_count(
        "That comes to one card more than the game has. Check the counts.",
        "That comes to {count} cards more than the game has. Check the counts.",
    )
    return SeenError(sentence.fill(count=over), place)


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


def is_over(seat: int) -> SeenError:
    if seat == 0:
        return SeenError(say("You have no cards. Enter your hand."), Place("hand"))
    return SeenError(say("{name} has no cards, so the game is over.", name=opponent_name(seat)), Place("hand", seat))
