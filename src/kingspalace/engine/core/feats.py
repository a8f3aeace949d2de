"""Things done in one game that can be counted, and so bettered in another."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from kingspalace.engine.core.event import Event
from kingspalace.words import Sentence, Words


@dataclass(frozen=True)
class Feat:
    name: str
    """Tables store it, so it never changes."""
    title: Words
    amount: Sentence
    """With the blank {count}."""
    least: int
    """The smallest count that is worth telling."""
    attempts: Callable[[list[Event]], Iterable[tuple[int, int]]]
    """Given a spectator's events, the count and the seat for each time that a seat reached a count."""

    def best_first(self, events: list[Event]) -> list[tuple[int, int]]:
        return sorted((it for it in self.attempts(events) if it[0] >= self.least), reverse=True)


def runs(steps: Iterable[tuple[int, bool]]) -> Iterator[tuple[int, int]]:
    """For each (seat, succeeded) step, the length of that seat's run of successes so far, and the seat."""
    lengths: Counter[int] = Counter()
    for seat, succeeded in steps:
        lengths[seat] = lengths[seat] + 1 if succeeded else 0
        yield lengths[seat], seat
