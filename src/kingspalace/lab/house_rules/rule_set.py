"""One column of the lab's report."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from kingspalace.lab.estimates import Estimate


@dataclass(frozen=True)
class RuleSet:
    """The figures for one set of rules. The base has no `changes`."""

    name: str
    rules: dict[str, Any]
    figures: dict[str, Estimate]
    changes: dict[str, Estimate]
    """Each figure less the base's, on the same deals. All of a report's changes hold at once, 95% of the time."""
    clear: list[str]
    """The figures whose change is more than noise."""
    summary: list[str]
    lengths: Counter[int] = field(repr=False)
    """How many games took each number of moves."""
