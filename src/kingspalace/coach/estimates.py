"""Asking the bots' search for chances of winning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from kingspalace.bots import make_bot
from kingspalace.bots.beliefs import Beliefs
from kingspalace.bots.players import SearchBot
from kingspalace.bots.playouts import CountedPlayouts, gap_between
from kingspalace.bots.registry import GAME_BOTS
from kingspalace.bots.search import BEST_METHOD, code_of
from kingspalace.bots.solver import Bounds, Solver
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.view import View

# A chance from fewer playouts is too rough to show, however slow the engine.
FEWEST_PLAYOUTS = 100
# The limits of an unproved chance, so that only a proved one is ever shown as 0 or 1.
LEAST_UNPROVED, MOST_UNPROVED = 0.01, 0.99


def playouts_of(level: str) -> int:
    """What a searching bot spends on a move, which is less where the engine is not compiled."""
    bot = make_bot(level)
    assert isinstance(bot, SearchBot)
    return bot.playouts


def review_unit() -> int:
    """What a review spends on one estimate: a fifteenth of an expert's move, since it makes many."""
    return max(playouts_of("expert") // 15, FEWEST_PLAYOUTS)


def bounds_of(view: View, moves: Sequence[Move | None], playouts: int) -> list[Bounds]:
    """What can be proved about each move, for about the effort of that many playouts."""
    game_bots = GAME_BOTS[view.name]
    solver = Solver(view, game_bots.search_guide, playouts * game_bots.states_a_playout)
    return solver.solve([code_of(move) for move in moves])


@dataclass(frozen=True)
class Estimate:
    """The seat's share of the win after a move: what is proved, and what it came to on each deal tried."""

    bounds: Bounds
    shares: Sequence[float]

    @property
    def chance(self) -> float:
        least, most = self.bounds.least, self.bounds.most
        if least == 1 or most == 0:
            return least
        chance = least if self.bounds.is_exact() else min(max(fmean(self.shares), least), most)
        return min(max(chance, LEAST_UNPROVED), MOST_UNPROVED)

    def noise_beside(self, other: "Estimate") -> float:
        """The standard error of the gap between the two."""
        ours, theirs = ([] if it.bounds.is_exact() else list(it.shares) for it in (self, other))
        if not ours and not theirs:
            return 0.0
        return math.sqrt(gap_between(ours or [0.0] * len(theirs), theirs or [0.0] * len(ours))[1])


def measure(
    view: View, moves: Sequence[Move | None], bounds: Sequence[Bounds], playouts: int, rng: Rng
) -> list[Estimate]:
    """Each move, on the same new deals, in games between equals.

    Search expects to outplay the others, which would flatter a person's chances. And the best of its many estimates
    owes some of its lead to luck, so what chose a move must not also say how good it is.
    """
    assert view.seat is not None
    if all(it.is_exact() for it in bounds):
        return [Estimate(it, ()) for it in bounds]
    game_bots = GAME_BOTS[view.name]
    beliefs = Beliefs(view, game_bots.search_guide, rng, BEST_METHOD.clue_factor)
    players = [game_bots.policies[name] for name in BEST_METHOD.rivals]
    lines = [[code_of(move)] for move in moves]
    deals = max(1, playouts // len(moves) // len(players))
    runs = [CountedPlayouts(beliefs, view.seat, own, players, rng, False).run(lines, deals) for own in players]
    return [Estimate(it, [share for run in runs for share in run[index]]) for index, it in enumerate(bounds)]
