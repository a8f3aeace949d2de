"""Many games, with statistics: the arena rates bots, and the lab measures house rules."""

from kingspalace.lab.arena import run_arena
from kingspalace.lab.estimates import Estimate
from kingspalace.lab.findings import Findings
from kingspalace.lab.standings import Standings
from kingspalace.lab.study import run_lab

__all__ = ["Estimate", "Findings", "Standings", "run_arena", "run_lab"]
