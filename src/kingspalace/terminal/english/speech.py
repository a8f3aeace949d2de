"""Cards in words. Screen readers call ♥ a "black heart", or skip it."""

import re

_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
_FACE = re.compile(r"\b(10|[2-9JQKA])([♣♦♥♠])( (?=(?:10|[2-9JQKA])[♣♦♥♠]|Joker))?")


def in_words(text: str) -> str:
    return _FACE.sub(lambda card: f"{_RANKS.get(card[1], card[1])} of {_SUITS[card[2]]}{', ' * bool(card[3])}", text)


def with_faces(notation: str) -> str:
    """A move with its cards as a sentence has them, ready for `in_words`."""
    faces = re.sub(r"(?<=[0-9JQKA])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], notation)
    return re.sub(r"\bX\b", "Joker", faces)
