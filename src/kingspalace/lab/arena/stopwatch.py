"""How long a bot's moves take, in constant memory."""

import math
from collections import Counter
from dataclasses import dataclass, field

from kingspalace.lab.estimates import Sums

_STEPS_IN_A_DOUBLING = 32


@dataclass(frozen=True)
class Pace:
    """Milliseconds a move, forced moves included. `cpu_ms` is the mean less any time spent waiting for a core."""

    moves: int
    mean_ms: float
    p99_ms: float
    cpu_ms: float

    def cells(self) -> list[str]:
        """The mean and the 99th percentile, for a table."""
        return [f"{ms:,.{0 if ms >= 100 else 1 if ms >= 1 else 3}f}" for ms in (self.mean_ms, self.p99_ms)]


@dataclass
class Stopwatch(Sums):
    nanoseconds: int = 0
    cpu_nanoseconds: int = 0
    steps: Counter[int] = field(default_factory=Counter)
    """How many moves took each length of time, on a logarithmic scale with steps of about 2%."""

    def add(self, nanoseconds: int, cpu_nanoseconds: int) -> None:
        self.nanoseconds += nanoseconds
        self.cpu_nanoseconds += cpu_nanoseconds
        self.steps[math.ceil(math.log2(nanoseconds + 1) * _STEPS_IN_A_DOUBLING)] += 1

    def pace(self) -> Pace:
        moves = self.steps.total()
        slower = 0
        for step in sorted(self.steps, reverse=True):
            slower += self.steps[step]
            if slower * 100 > moves:
                p99 = 2 ** (step / _STEPS_IN_A_DOUBLING)
                return Pace(moves, self.nanoseconds / moves / 1e6, p99 / 1e6, self.cpu_nanoseconds / moves / 1e6)
        return Pace(0, 0.0, 0.0, 0.0)
