"""Cards, as small integers and as text.

A card is `rank * 4 + suit`. Ranks run from 0 (a two) to 12 (an ace), and 13 is the joker; suits are C, D, H, S.
A set of cards is an integer with one bit for each, so a rank fills one nibble.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

RANK_NAMES: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X")
KING: Final = 11
ACE: Final = 12
JOKER_RANK: Final = 13
RANK_COUNT: Final = 14
PACK_SIZE: Final = 52
JOKER: Final = 52
EVERY_CARD: Final = (1 << 53) - 1
NO_CARD: Final = -1

SUIT_SIGNS: Final = "♣♦♥♠"
BLACK_SUITS: Final = 0b1001
RED_SUITS: Final = 0b0110

CARD_NAMES: Final = [rank + suit for rank in RANK_NAMES[:JOKER_RANK] for suit in "CDHS"] + ["X"]
_FACES: Final = [rank + suit for rank in RANK_NAMES[:JOKER_RANK] for suit in SUIT_SIGNS] + ["Joker"]
_BY_NAME: Final = {name: card for card, name in enumerate(CARD_NAMES)}
# The last two are the marks that phones add to make a suit an emoji, or plain text.
_SUIT_LETTERS: Final = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f\ufe0e")


def rank_of(card: i64) -> i64:
    return card >> 2


def is_red(card: i64) -> bool:
    return (RED_SUITS >> (card & 3)) & 1 != 0


def only(card: i64) -> i64:
    """The set that holds just this card."""
    one: i64 = 1
    return one << card


def card_set(cards: list[int]) -> i64:
    bits: i64 = 0
    for card in cards:
        bits |= only(card)
    return bits


def parse_card(text: str) -> int:
    """The card that `text` names in notation, or NO_CARD. `typed_cards` reads looser text."""
    name = "".join(text.upper().translate(_SUIT_LETTERS).split())
    if name.startswith("T"):
        name = "10" + name[1:]
    return _BY_NAME.get("X" if name == "JOKER" else name, NO_CARD)


def names(cards: Iterable[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def face(card: int) -> str:
    """A card as a drawing in text shows it: 10♥. Sentences use `card_words`."""
    return _FACES[card]


def pack(decks: int = 1, jokers: int = 0) -> list[int]:
    """Every card in play, in the order that seeded shuffles start from."""
    return (list(range(PACK_SIZE)) + [JOKER] * jokers) * decks
