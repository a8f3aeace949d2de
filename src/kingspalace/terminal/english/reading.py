"""From a typed line to its words, and the cards that they name. Each game matches those against the moves on offer."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kingspalace.engine import typed_cards
from kingspalace.engine.typed_cards import COLOUR_WORDS, SUIT_WORDS, CardsError, Named, NotACard

_FILLER = {"please", "i", "i'll", "i'm", "will", "just", "only", "card", "cards", "it", "ok", "-"}


class Unclear(Exception):
    """Why a line is no move, in a sentence for the player."""


@dataclass(frozen=True)
class Meaning:
    """A move that a line may mean. When there are several, an answer made of its `clues` picks it."""

    move: str
    clues: frozenset[str] = frozenset()


def words_of(line: str) -> list[str]:
    """In lower case, without the words that change no meaning."""
    words = typed_cards.words_of(re.sub(r'[,!?][\s,.!?]*$|[!"]', " ", line.casefold()))
    return [word for word in words if word not in _FILLER]


def take(words: list[str], wanted: Collection[str]) -> bool:
    """Removes those words, and says whether there were any."""
    kept = [word for word in words if word not in wanted]
    found, words[:] = len(kept) < len(words), kept
    return found


def unknown_word(word: str) -> Unclear:
    return Unclear(f'The word "{word[:30]}" has no place in that move. Type a number from the list, or "help".')


def clues_to(card: str) -> set[str]:
    suit = SUIT_WORDS[card[-1]]
    return {suit, suit[:-1], *(colour for suits, colour in COLOUR_WORDS.items() if card[-1] in suits)}


def read_cards(words: Sequence[str], *, has_counts: bool = True) -> list[Named]:
    try:
        return typed_cards.read_cards(words, has_counts=has_counts)
    except CardsError as error:
        raise unknown_word(str(error.word)) if isinstance(error, NotACard) else Unclear(str(error)) from None
