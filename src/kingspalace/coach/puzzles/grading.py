"""Whether a position makes a puzzle, and how hard that is."""

from collections.abc import Iterable
from statistics import fmean

from kingspalace.coach.game_puzzles import Goal, ObviousPlay
from kingspalace.coach.puzzles.prover import Prover, Situation, TooHard
from kingspalace.engine.core.view import View

# A puzzle gains a grade for each of these bounds that its chance of being solved by random moves doesn't exceed.
GRADE_BOUNDS = (1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32)
# Far more than any solution takes: a line this long is going round in circles.
MOST_MOVES = 100
# A small proof suits people, and lets a phone judge a move at once.
MOST_STATES = 4000


def grade_of(chance: float) -> int:
    """From 1 to 5, or 0 for what is too easy to be a puzzle."""
    return sum(round(chance, 9) <= round(bound, 9) for bound in GRADE_BOUNDS)


def is_solved_by(play: ObviousPlay, prover: Prover, turns: int) -> bool:
    """Whether `play`, against the defence, only ever makes moves that leave the goal certain."""
    now = prover.start
    for _ in range(MOST_MOVES):
        if (verdict := prover.verdict(now, turns)) is not None:
            return verdict
        if now.to_move != prover.seat:
            now = prover.reply(now, turns)
            continue
        now, turns = prover.after_own_move(now, play(now.worlds[0], prover.seat), turns)
        if not prover.is_certain(now, turns):
            return False
    return False


def chance_by_luck(prover: Prover, turns: int) -> float:
    """The chance that moves made at random solve it, against the defence.

    This tries every move on every right line, and raises TooHard unless each is proved to be right or to be wrong.
    """
    chances: dict[tuple[object, int], float] = {}

    def chance(now: Situation, turns: int) -> float:
        if (verdict := prover.verdict(now, turns)) is not None:
            return float(verdict)
        if (is_certain := prover.is_certain(now, turns)) is None:
            raise TooHard
        if not is_certain:
            return 0.0
        if now.to_move != prover.seat:
            return chance(prover.reply(now, turns), turns)
        key = now.key, 0 if prover.goal == "win" else turns
        if key not in chances:
            chances[key] = 0.0  # A line that returns to this position counts as a failure.
            chances[key] = fmean(chance(*prover.after_own_move(now, move, turns)) for move in prover.own_moves(now))
        return chances[key]

    return chance(prover.start, turns)


def prove(view: View, goal: Goal, turns: int, obvious_plays: Iterable[ObviousPlay]) -> float | None:
    """The puzzle's chance by luck. None if it is no puzzle: not certain, or obvious, or too much to prove."""
    try:
        prover = Prover(view, goal, MOST_STATES)
        if not prover.is_certain(prover.start, turns) or any(is_solved_by(it, prover, turns) for it in obvious_plays):
            return None
        return chance_by_luck(prover, turns)
    except TooHard:
        return None
