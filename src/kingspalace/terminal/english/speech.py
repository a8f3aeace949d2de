"""Cards in words. Screen readers call ♥ a "black heart", or skip it."""

import re

from kingspalace.engine.cards import SUIT_SIGNS
from kingspalace.engine.typed_cards import RANK_WORDS, SUIT_WORDS

_SUITS = dict(zip(SUIT_SIGNS, SUIT_WORDS.values(), strict=True))
_FACE = re.compile(r"\b(10|[2-9JQKA])([♣♦♥♠])( (?=(?:10|[2-9JQKA])[♣♦♥♠]|Joker))?")


def in_words(text: str) -> str:
    return _FACE.sub(lambda it: f"{RANK_WORDS.get(it[1], it[1])} of {_SUITS[it[2]]}{', ' * bool(it[3])}", text)


def with_faces(notation: str) -> str:
    """A move with its cards as a sentence has them, ready for `in_words`."""
    faces = re.sub(r"(?<=[0-9JQKA])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], notation)
    return re.sub(r"\bX\b", "Joker", faces)
