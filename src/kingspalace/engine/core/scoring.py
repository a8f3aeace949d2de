"""How the games of a match add up."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

from kingspalace.engine.core.game import Game
from kingspalace.engine.core.result import Result


class Totals(NamedTuple):
    """What some games of a match add up to. Tables store it."""

    scores: tuple[int, ...]
    finished: int = 0
    pot: int | None = None
    next_first: int = 0


class Scoring:
    """Counts wins, for as long as people play. A game overrides what its own rules change."""

    counts = "wins"
    low_wins = False

    def __init__(self, target: int | None = None) -> None:
        self.target = target

    def add(self, totals: Totals, game: Game) -> Totals:
        """A game that isn't over changes nothing but the pot."""
        if (result := game.result) is None:
            return totals
        scores = tuple(map(operator.add, totals.scores, self.gains(result)))
        return totals._replace(scores=scores, finished=totals.finished + 1)

    def gains(self, result: Result) -> Sequence[int]:
        return [int(seat in result.winners) for seat in range(len(result.places))]

    def next_first(self, first: int, result: Result) -> int:
        return (first + 1) % len(result.places)
