"""Trying moves out on sampled deals."""

from mypy_extensions import i64

from kingspalace.bots.policy import Policy, play_on, step
from kingspalace.engine.chance import Rng
from kingspalace.engine.state import NO_MOVE, State


def try_moves(world: State, seat: i64, moves: list[int], policies: list[Policy], rng: Rng) -> list[float]:
    """For each move, 1 if the seat went on to win this deal. All meet the same luck."""
    trial = world.blank()
    luck = rng.bits()
    outcomes = []
    for move in moves:
        trial.become(world)
        dice = Rng(luck)
        if move == NO_MOVE:
            step(trial, policies, dice, i64(1) << seat)
        else:
            trial.apply(seat, move)
        play_on(trial, policies, dice)
        outcomes.append(1.0 if trial.wins(seat) else 0.0)
    return outcomes
