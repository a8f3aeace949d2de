"""What bots know about each game."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kingspalace.bots import kings_corner, palace
from kingspalace.bots.ballot import FEATURES, SIDE, ZERO, Scorer
from kingspalace.bots.insight import Insight
from kingspalace.bots.kings_corner import habits as kings_corner_habits
from kingspalace.bots.kings_corner.insight import KingsCornerInsight
from kingspalace.bots.kings_corner.sharp import Sharp as KingsCornerSharp
from kingspalace.bots.palace import habits as palace_habits
from kingspalace.bots.palace.insight import PalaceInsight
from kingspalace.bots.palace.sharp import Sharp as PalaceSharp
from kingspalace.bots.policy import Policy


@dataclass(frozen=True)
class Knowledge:
    easy: Policy
    medium: Policy
    scorer: Callable[[bytes], Scorer]
    insight: Insight
    weights_file: Path
    """Maps "table row" to that row's weights."""

    @cached_property
    def sharp(self) -> Scorer:
        weights = bytearray([ZERO]) * FEATURES
        for key, row in json.loads(self.weights_file.read_bytes()).items():
            table, number = map(int, key.split())
            start = (table * SIDE + number) * SIDE
            weights[start : start + len(row)] = bytes(ZERO + weight for weight in row)
        return self.scorer(bytes(weights))

    @cached_property
    def policies(self) -> Mapping[str, Policy]:
        """The players that run inside the engine, weakest first."""
        return {"random": Policy(), "easy": self.easy, "medium": self.medium, "sharp": self.sharp}


KNOWLEDGE = {
    "kings-corner": Knowledge(
        kings_corner_habits.Beginner(),
        kings_corner_habits.Regular(),
        KingsCornerSharp,
        KingsCornerInsight(),
        Path(kings_corner.__file__).with_name("weights.json"),
    ),
    "palace": Knowledge(
        palace_habits.Beginner(),
        palace_habits.Regular(),
        PalaceSharp,
        PalaceInsight(),
        Path(palace.__file__).with_name("weights.json"),
    ),
}
