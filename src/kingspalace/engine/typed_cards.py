"""Cards and numbers as people type them: "7H", "red 7", "seven of hearts", "two sevens and a king".

This is the one vocabulary of the library, the command line, rule files and the terminal.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from kingspalace.engine.errors import InputError, quoted
from kingspalace.words import say

PAUSE = ","
"""It keeps its neighbours apart: "two, kings" is not "two kings"."""
ALL, SOME = -1, -2
"""In place of a count: every card of the rank, and a plural that doesn't say how many."""

_UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_100 = (*_UNITS, *_TEENS, *(tens + unit for tens in _TENS for unit in ("", *_UNITS[1:])))
NUMBERS = _BELOW_100[1:13]
RANK_WORDS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", "X": "joker"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
COLOUR_WORDS = {"DH": "red", "CS": "black"}

_RANKS = {
    **{word: str(number) for number in range(2, 11) for word in (str(number), _BELOW_100[number])},
    **{word: rank for rank, name in RANK_WORDS.items() for word in (name, rank.lower())},
    **{"t": "10", "deuce": "2", "knave": "J"},
}
_SUITS = {word: suit for suit, name in SUIT_WORDS.items() for word in (name, name[:-1], name[0])}
_COLOURS = {word: suits for suits, name in COLOUR_WORDS.items() for word in (name, name[0])}
_COUNTS = {
    **{word: number for number, name in enumerate(NUMBERS, 1) for word in (name, str(number))},
    **{"a": 1, "an": 1, "single": 1, "pair": 2, "both": 2, "all": ALL, "every": ALL},
}
_CARD = re.compile(f"({'|'.join(_COLOURS)})?({'|'.join(_RANKS)})({'|'.join(_SUITS | _COLOURS)})?")
_SHORTHAND = re.compile(r"(?:10|[2-9tjqkax])[cdhsrb]?", re.IGNORECASE)
_SIGNS = str.maketrans(
    {
        **{sign: f" {name} " for sign, name in zip("♣♦♥♠♧♢♡♤", [*SUIT_WORDS.values()] * 2, strict=True)},
        **dict.fromkeys(';&/[]"“”', PAUSE),
        **dict.fromkeys("–—", "-"),
        # The last four can't be seen. Phones and editors add them.
        **dict.fromkeys("‘\ufe0e\ufe0f\ufeff\u200b", " "),
        "’": "'",
    }
)


class CardsError(InputError):
    """Text that names no cards, or could name different ones."""


class NotACard(CardsError):
    def __init__(self, word: object) -> None:
        super().__init__(say('{text} is not a card. Write the rank, then the suit, as in "10H".', text=quoted(word)))
        self.word = word


@dataclass(frozen=True)
class Named:
    """Cards of one rank, as someone named them."""

    rank: str
    suits: str = ""
    count: int | None = None
    is_spade_or_plural: bool = False
    """As "5s" is."""
    is_doubtful: bool = False
    """Whether the count could be a card instead, as in "2 5s" and "a 5"."""

    def among(self, cards: Sequence[str]) -> list[str]:
        return [it for it in cards if (it[:-1] or it) == self.rank and (not self.suits or it[-1] in self.suits)]

    def __str__(self) -> str:
        if len(self.suits) == 1:
            return self.rank + "♣♦♥♠"["CDHS".index(self.suits)]
        return f"{COLOUR_WORDS.get(self.suits, '')} {RANK_WORDS.get(self.rank, self.rank)}".strip()


def number_in(text: str) -> int | None:
    """From digits, or from words up to "nine hundred and ninety-nine"."""
    typed = text.strip().lower()
    for base in (10, 0):
        with suppress(ValueError):
            return int(typed.replace(",", "") if re.fullmatch(r"\d{1,3}(?:,\d{3})+", typed) else typed, base)
    letters = re.sub(r"(?<=[a-z])[\s-]+", "", typed)
    found = re.fullmatch(f"(?:(a|{'|'.join(_UNITS[1:])}|)hundred(?:and)?)?([a-z]*)", letters)
    if not typed or not found or (found[2] or "zero") not in _BELOW_100:
        return None
    hundreds = 0 if found[1] is None else _COUNTS.get(found[1], 1)
    return 100 * hundreds + _BELOW_100.index(found[2] or "zero")


def words_of(text: str) -> list[str]:
    """Capitals stay, since they tell "A 5" from "a 5", and "2 5S" from "2 5s"."""
    text = re.sub(r"[-=]?>|→|…|\.{2,}", " to ", text.translate(_SIGNS))
    text = re.sub(r"(?i)\band\b|\+(?=\s*\w)", PAUSE, text)
    words = re.findall(r"\d+\.\d+|[^\W_]+(?:'[^\W_]+)?\+?|[^\w\s.']", text)
    return [word for word in words if word.lower() not in ("the", "my", "of")]


def read_cards(words: Sequence[str], *, has_counts: bool = True) -> list[Named]:
    """The likeliest reading. Without `has_counts`, "2 5s" and "a 5" are two cards."""
    phrases, found = _phrases(words), []
    for phrase in phrases:
        begins_with_article, named = phrase[0] == "a", []
        while phrase:
            named.append(_take_cards(phrase, has_counts))
        # "a" is surely an article in "a 5 and a 7" and in "a 5 of clubs", but in "a king 7" it may be an ace.
        if begins_with_article and len(named) == 1 and (len(phrases) > 1 or len(words) > 2):
            named = [replace(named[0], is_doubtful=False)]
        elif any(it.count is None for it in named):
            named = [replace(it, is_doubtful=it.is_doubtful or it.count == 1) for it in named]
        found += named
    return found


def cards_in(text: str) -> list[Named]:
    """A hand or a pile. Each `count` is certain, and is 1 or more."""
    words = [PAUSE if word == "-" else word for word in words_of(text)]
    if len(words) > 2 and all(map(_SHORTHAND.fullmatch, words)):
        words = ["A" if word == "a" else word for word in words]
    named = read_cards([] if text.strip().lower() in ("none", "nothing", "empty") else words)
    if any(it.is_doubtful or it.count in (ALL, SOME) for it in named):
        sentence = say('It isn\'t clear how many cards {text} means. Write each one, like this: "7, 7, A".')
        raise CardsError(sentence.fill(text=quoted(text.strip())))
    return [replace(it, count=it.count or 1) for it in named]


def piles_in(text: str) -> list[list[Named]]:
    """Commas part the piles. So do spaces, where there are no commas or where dashes join each pile's ends."""
    words = ["-" if word.lower() == "to" else word for word in words_of(text)]
    piles: list[list[Named]] = []
    for phrase in _phrases(words):
        first, *rest = (cards_in(part) for part in " ".join(phrase).split("-"))
        piles += [first] if PAUSE in words and not rest else [[it] for it in first]
        for part in rest:
            if not (first and part):
                raise NotACard("-")
            piles[-1].append(part[0])
            piles += [[it] for it in part[1:]]
    return piles


def ranks_in(text: str) -> list[str]:
    """Whole ranks, as a house rule names them."""
    words = [PAUSE if word.lower() == "or" else word for word in words_of(text) if word.lower() != "any"]
    named = read_cards(words)
    # "8S" may be the eight of spades, which no rule can single out.
    has_suit = any(it.suits and not it.is_spade_or_plural for it in named) or re.search(r"\b(10|\w)S\b", text)
    if has_suit or any(it.is_doubtful or (it.count or 0) > 1 for it in named):
        sentence = say("It isn't clear which cards {text} means. Write them like this: sevens, eights and aces")
        raise CardsError(sentence.fill(text=quoted(text.strip())))
    return [it.rank for it in named]


def _phrases(words: Sequence[str]) -> list[list[str]]:
    return [list(phrase) for is_pause, phrase in groupby(words, PAUSE.__eq__) if not is_pause]


def _take_cards(words: list[str], has_counts: bool) -> Named:
    first = words[0]
    count = _take_count(words) if has_counts else None
    colour = _COLOURS[words.pop(0).lower()] if words[0].lower() in _COLOURS and len(words) > 1 else ""
    word = words.pop(0)
    if (named := _card(word)) is None:
        raise NotACard(word)
    if words and words[0].lower() in _SUITS and not named.suits and named.rank != "X":
        named = replace(named, suits=_SUITS[words.pop(0).lower()])
    if named.is_spade_or_plural and (count not in (None, 1) or (colour and word[-1] == "s")):
        named = Named(named.rank, count=SOME)
    if colour and named.suits not in colour:
        raise CardsError(say("{card} isn't that colour.", card=str(named)))
    is_doubtful = bool(count and not colour and (first == "a" or first.isdecimal()) and _SHORTHAND.fullmatch(word))
    return replace(named, suits=named.suits or colour, count=count or named.count, is_doubtful=is_doubtful)


def _take_count(words: list[str]) -> int | None:
    """A number counts only what follows it in the plural, so "2 kings" is two cards, and so is "2 king"."""
    first = words[0].lower()
    following = next((word for word in words[1:3] if word.lower() not in _COLOURS), "")
    if first not in _COUNTS or not following:
        return None
    leads_to_a_count = following.lower() in (_COUNTS if first == "all" else ("pair", "single") if first == "a" else ())
    if leads_to_a_count and (count := _take_count(later := words[1:])):
        words[:] = later
        return count
    if (named := _card(following)) is None:
        return None
    if first == "a":
        is_spelled = following != words[1] or not _SHORTHAND.fullmatch(following)
        is_count = is_spelled or (words[0] == "a" and (len(following) > 1 or following.isdecimal()))
    else:
        is_plural = named.count == SOME or (named.is_spade_or_plural and (first.isalpha() or following[-1] == "s"))
        is_count = first not in _RANKS or is_plural
    return _COUNTS[words.pop(0).lower()] if is_count else None


def _card(typed: str) -> Named | None:
    word = typed.lower()
    singular = "six" if word == "sixes" else word.removesuffix("s").removesuffix("'")
    if singular != word and singular in _RANKS:
        is_plural = singular == "x" or not _SHORTHAND.fullmatch(word)
        return Named(_RANKS[singular], count=SOME) if is_plural else Named(_RANKS[singular], "S", None, True)
    found = _CARD.fullmatch(word)
    if not found or (found[1] and found[3]):
        return None
    rank, suits = _RANKS[found[2]], (_SUITS | _COLOURS).get(found[1] or found[3], "")
    return None if rank == "X" and suits else Named(rank, suits)
