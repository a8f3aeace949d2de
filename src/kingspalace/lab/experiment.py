"""The same deals under several sets of rules."""

from dataclasses import dataclass

from kingspalace.bots.knowledge import KNOWLEDGE
from kingspalace.engine.chance import seeded
from kingspalace.engine.registry import find_game
from kingspalace.engine.rules import Rules
from kingspalace.lab.ledger import GROUPS, Ledger, pack
from kingspalace.lab.tally import Tally

REGULAR = "medium"
BEGINNER = "easy"


@dataclass(frozen=True)
class Experiment:
    """All that a worker needs to play any of the lab's deals. The first set of rules is the base."""

    game: str
    players: int
    rule_sets: dict[str, Rules]
    seed: int

    def blank_ledger(self) -> Ledger:
        return {name: [0] * GROUPS for name in self.rule_sets}

    def play(self, deals: range) -> Ledger:
        policies = KNOWLEDGE[self.game].policies
        origin = seeded(self.seed).bits()
        ledger = self.blank_ledger()
        for name, rules in self.rule_sets.items():
            state = find_game(self.game).tables(rules, self.players)().state.blank()
            for first_deal in deals[:GROUPS]:
                tally = Tally(state, policies[REGULAR], policies[BEGINNER])
                tally.play(origin, first_deal, deals.stop, GROUPS)
                ledger[name][first_deal % GROUPS] = pack(tally.totals(), tally.seat_wins, tally.lengths)
        return ledger
