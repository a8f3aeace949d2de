"""A small neural network that says how a position will end: the chance of winning, and how many moves are left.

It has one hidden layer. An *input* is a small count, with a row of weights for each level that it can take;
a *pattern* has one row, which is added once for each time that it occurs. All sums are of integers, so every machine
gets the same answer. A row is one long integer with sixteen bits for each hidden unit, so one `+` adds it whole.
"""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.engine.core.bits import in_nibble, lowest_nibble, nibble

UNITS: Final = 64
TOP_LEVEL: Final = 7
HIDDEN_SCALE: Final = 256
OUTPUT_SCALE: Final = 1024
MOVES_IN_AN_OUTPUT_UNIT: Final = 100.0

# Each unit's sum starts here, so that a negative one borrows nothing from its neighbour.
_ZERO: Final = 1 << 15


def _packed(row: list[int]) -> int:
    total = 0
    for weight in reversed(row):
        total = (total << 16) + weight
    return total


@final
class Network:
    """`steps` has TOP_LEVEL rows for each input: what each level adds to the one below.

    `win` and `length` have a weight for each unit, and then a bias.
    """

    def __init__(
        self, steps: list[list[int]], patterns: list[list[int]], bias: list[int], win: list[int], length: list[int]
    ) -> None:
        self.inputs: i64 = len(steps) // TOP_LEVEL
        self.level_rows: list[int] = []
        for index, step in enumerate(steps):
            self.level_rows.append(_packed(step) + (self.level_rows[-1] if index % TOP_LEVEL else 0))
        self.pattern_rows = [_packed(row) for row in patterns]
        self.bias = _packed([_ZERO + weight for weight in bias])
        self.win = win
        self.length = length


@final
class Evaluation:
    """Describe a position with the `add` methods, call `finish`, and read `win` and `length`.

    Describe what several positions share once, and then call `keep`: each `finish` resets to that point.
    """

    def __init__(self, network: Network, for_training: bool) -> None:
        self._network = network
        self._total = network.bias
        self._kept_total = network.bias
        self._for_training = for_training
        self._counts = [0] * (int(network.inputs) + len(network.pattern_rows) if for_training else 0)
        self._kept_counts = self._counts
        self.win = 0.0
        self.length = 0.0
        # For training only: the level of each input, and then the count of each pattern.
        self.description = self._counts

    def add(self, index: i64, level: i64) -> None:
        if level > 0:
            level = min(level, i64(TOP_LEVEL))
            self._total += self._network.level_rows[index * TOP_LEVEL + level - 1]
            if self._for_training:
                self._counts[index] = level

    def add_flag(self, index: i64, is_set: bool) -> None:
        if is_set:
            self.add(index, 1)

    def add_wide(self, index: i64, number: i64, step: i64) -> None:
        """A number that takes two inputs: exact while it is small, and then in steps."""
        self.add(index, number)
        self.add(index + 1, (number - TOP_LEVEL + step - 1) // step)

    def add_nibbles(self, first: i64, nibbles: i64) -> None:
        """One input for each four-bit count."""
        while nibbles:
            index = lowest_nibble(nibbles)
            self.add(first + index, nibble(nibbles, index))
            nibbles &= ~in_nibble(15, index)

    def add_pattern(self, index: i64) -> None:
        self._total += self._network.pattern_rows[index]
        if self._for_training:
            self._counts[self._network.inputs + index] += 1

    def keep(self) -> None:
        self._kept_total = self._total
        if self._for_training:
            self._kept_counts = self._counts.copy()

    def finish(self) -> None:
        network = self._network
        sums = self._total.to_bytes(2 * UNITS, "little")
        win = i64(network.win[UNITS]) * HIDDEN_SCALE
        length = i64(network.length[UNITS]) * HIDDEN_SCALE
        for unit in range(i64(UNITS)):
            active = max(i64(0), (i64(sums[2 * unit + 1]) << 8 | i64(sums[2 * unit])) - _ZERO)
            win += active * i64(network.win[unit])
            length += active * i64(network.length[unit])
        self.win = _logistic(float(win) / float(HIDDEN_SCALE * OUTPUT_SCALE))
        self.length = MOVES_IN_AN_OUTPUT_UNIT * float(length) / float(HIDDEN_SCALE * OUTPUT_SCALE)
        self._total = self._kept_total
        if self._for_training:
            self.description = self._counts
            self._counts = self._kept_counts.copy()


def _logistic(logit: float) -> float:
    """By squaring, since `math.exp` may round differently from one platform to the next."""
    odds = 1.0 + min(20.0, max(-20.0, logit)) / 1024.0
    for _squaring in range(i64(10)):
        odds *= odds
    return odds / (1.0 + odds)
