"""Many games, with statistics: the arena rates bots, and the lab measures house rules."""

from kingspalace.lab.arena import run_arena
from kingspalace.lab.standings import Standings

__all__ = ["Standings", "run_arena"]
