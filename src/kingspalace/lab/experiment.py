"""The same deals under several sets of rules, counted in constant memory."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

from kingspalace.bots.knowledge import KNOWLEDGE
from kingspalace.engine.chance import seeded
from kingspalace.engine.registry import find_game
from kingspalace.engine.rules import Rules
from kingspalace.lab.tally import Tally

REGULAR = "medium"
BEGINNER = "easy"

GROUPS = 50
"""Deals are counted in this many groups, by their number. How much the groups differ gives every interval."""


@dataclass(frozen=True)
class Counts:
    """What happened in one group of deals, under one set of rules."""

    totals: Counter[str] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def plus(self, other: "Counts") -> "Counts":
        return Counts(self.totals + other.totals, self.seat_wins + other.seat_wins, self.lengths + other.lengths)


Ledger: TypeAlias = dict[str, list[Counts]]
"""Each named set of rules, with its groups."""


def added(ledger: Ledger, more: Ledger) -> Ledger:
    """A new ledger, so that Ctrl-C can't leave one half added up."""
    return {name: list(map(Counts.plus, groups, more[name])) for name, groups in ledger.items()}


def games_in(ledger: Ledger) -> int:
    """How many deals each set of rules has had."""
    return sum(group.totals["games"] for group in next(iter(ledger.values())))


@dataclass(frozen=True)
class Experiment:
    """All that a worker needs to play any of the lab's deals. The first set of rules is the base."""

    game: str
    players: int
    rule_sets: dict[str, Rules]
    seed: int

    def blank_ledger(self) -> Ledger:
        return {name: [Counts() for _ in range(GROUPS)] for name in self.rule_sets}

    def play(self, deals: range) -> Ledger:
        policies = KNOWLEDGE[self.game].policies
        origin = seeded(self.seed).bits()
        ledger = self.blank_ledger()
        for name, rules in self.rule_sets.items():
            state = find_game(self.game).tables(rules, self.players)().state.blank()
            for first_deal in deals[:GROUPS]:
                tally = Tally(state, policies[REGULAR], policies[BEGINNER])
                tally.play(origin, first_deal, deals.stop, GROUPS)
                ledger[name][first_deal % GROUPS] = Counts(
                    Counter(tally.totals()), Counter(dict(enumerate(tally.seat_wins))), Counter(tally.lengths)
                )
        return ledger
