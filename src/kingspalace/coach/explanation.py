"""Putting a move into words."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from kingspalace.engine.cards import face

Situation = TypeVar("Situation")


@dataclass(frozen=True)
class Reason:
    kind: str
    sentence: str


def first_reason(situation: Situation, candidates: Sequence[Callable[[Situation], str | None]]) -> Reason:
    """Each candidate says its sentence only if it is true of the situation, and gives the reason its name."""
    return next(Reason(it.__name__, sentence) for it in candidates if (sentence := it(situation)))


def listed(cards: Iterable[int]) -> str:
    """Cards as a sentence lists them: 2♣, 7♦ and K♠."""
    *others, last = map(face, cards)
    return f"{', '.join(others)} and {last}" if others else last


def without_option_names(refusal: str) -> str:
    """A refusal names the option at work, as in "(burn_on)", which means nothing to a newcomer."""
    return re.sub(r" \([a-z_]+\)", "", refusal)
