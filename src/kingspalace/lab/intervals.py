"""Intervals for ratios and quantiles, and for their differences, from groups of deals.

A statistic holds each group's residual: that group's share of the error in its value. Groups are independent, so the
residuals' squares add up to the variance. Two statistics of the same deals are subtracted group by group, which
cancels the luck that they share.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kingspalace.lab.estimates import RISK, Estimate, normal_bound

GROUPS = 50
"""Deals are counted in this many groups, by their number. How much the groups differ gives every interval."""
LONG_TAIL = 0.95
"""A long game is longer than this share of all games."""


@dataclass(frozen=True)
class Statistic:
    value: float
    residuals: Sequence[float]
    resolution: float
    """How far one game can move the value. It gives an interval some width when a rare event hasn't happened yet."""
    least: float = 0.0
    most: float = math.inf

    def minus(self, other: "Statistic") -> "Statistic":
        residuals = [ours - theirs for ours, theirs in zip(self.residuals, other.residuals, strict=True)]
        resolution = max(self.resolution, other.resolution)
        return Statistic(
            self.value - other.value, residuals, resolution, self.least - other.most, self.most - other.least
        )

    def times(self, factor: float) -> "Statistic":
        residuals = [residual * factor for residual in self.residuals]
        return Statistic(
            self.value * factor, residuals, self.resolution * factor, self.least * factor, self.most * factor
        )

    def estimate(self, risk: float = RISK) -> Estimate:
        freedom = max(1, len(self.residuals) - 1)
        variance = math.fsum(residual * residual for residual in self.residuals) * len(self.residuals) / freedom
        margin = student_bound(risk, freedom) * math.hypot(math.sqrt(variance), normal_bound(risk) * self.resolution)
        ends = self.value, max(self.least, self.value - margin), min(self.most, self.value + margin)
        # Platforms' logarithms differ in the last bit, and one seed must give one report.
        return Estimate(*(float(f"{end:.6g}") for end in ends))


def student_bound(risk: float, freedom: int) -> float:
    """Student's t, by Wallace's approximation: within 1% from ten degrees of freedom, and too wide below that."""
    adjusted = normal_bound(risk) * (8 * freedom + 3) / (8 * freedom + 1)
    return math.sqrt(freedom * math.expm1(adjusted**2 / freedom))


def ratio(counts: Sequence[float], chances: Sequence[int], *, least: float = 0.0, most: float = 1.0) -> Statistic:
    """All the groups' counts over all their chances."""
    total = max(1, sum(chances))
    value = math.fsum(counts) / total
    residuals = [(count - value * chance) / total for count, chance in zip(counts, chances, strict=True)]
    return Statistic(value, residuals, 1 / total, least, most)


def quantile(histograms: Sequence[Counter[int]], share: float) -> Statistic:
    """The length that this share of the games stay within. A whole number n stands for the span n ± ½."""
    pooled: Counter[int] = Counter()
    for histogram in histograms:
        pooled.update(histogram)
    games = pooled.total()
    value = _length_at(pooled, share)
    # Woodruff's method: an error in the share becomes one in length, by the slope across the share's own interval.
    margin = normal_bound() * math.sqrt(share * (1 - share) / games)
    low, high = max(0.0, share - margin), min(1.0, share + margin)
    resolution = (_length_at(pooled, high) - _length_at(pooled, low)) / (high - low) / games
    residuals = [(share * histogram.total() - _games_within(histogram, value)) * resolution for histogram in histograms]
    return Statistic(value, residuals, resolution)


def _length_at(histogram: Counter[int], share: float) -> float:
    left = share * histogram.total()
    for length, games in sorted(histogram.items()):
        if left <= games:
            return length - 0.5 + left / games
        left -= games
    return 0.0


def _games_within(histogram: Counter[int], limit: float) -> float:
    return math.fsum(games * min(1.0, max(0.0, limit - length + 0.5)) for length, games in histogram.items())
