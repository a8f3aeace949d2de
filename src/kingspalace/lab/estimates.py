"""Figures with their 95% intervals."""

import math
import operator
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

RISK = 0.05
"""The chance that an interval misses, and that a report claims any difference that isn't there."""


@dataclass(frozen=True)
class Estimate:
    """A measured value, and its 95% interval."""

    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def normal_bound(risk: float = RISK) -> float:
    """How many standard errors an interval reaches on each side."""
    return NormalDist().inv_cdf(1 - risk / 2)


class Sums:
    """A dataclass whose fields all add up, so that two batches' counts are added field by field."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(operator.add, vars(self).values(), vars(other).values()))


@dataclass
class Scores(Sums):
    """Independent whole-number scores, of which only the sums are stored."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, score: int) -> None:
        self.count += 1
        self.total += score
        self.squares += score * score

    def share(self, most: int, *, signed: bool = False, risk: float = RISK) -> Estimate:
        """The mean as a share of `most`, for scores from 0 (if signed, from `-most`) to `most`.

        As in Agresti and Coull's interval, a few made-up scores at each extreme are added first. They make the
        interval honest when the real scores are few, or happen to be all alike.
        """
        least = -1.0 if signed else 0.0
        bound = normal_bound(risk)
        made_up = bound**2 / 2
        count = self.count + 2 * made_up
        centre = (self.total / most + made_up * (least + 1)) / count
        variance = (self.squares / most**2 + made_up * (least**2 + 1)) / count - centre**2
        margin = bound * math.sqrt(variance / count)
        value = self.total / most / self.count if self.count else centre
        return Estimate(value, max(least, min(value, centre - margin)), min(1.0, max(value, centre + margin)))
