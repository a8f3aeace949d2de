"""The inner loop of training a scorer, by policy gradient. `benchmarks/train.py` drives it."""

import math
from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.beliefs import total_of
from kingspalace.bots.outcome import reward
from kingspalace.bots.policy import Policy, play_on
from kingspalace.bots.scored_moves import SCALE, ScoredMoves, Scorer
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import State

_SMALLEST_SLOPE: Final = 0.004


@final
class Trainer(Policy):
    """Picks moves by the softmax of their scores, and learns to repeat those that went well."""

    def __init__(self, scorer: Scorer, gradient: list[float]) -> None:
        self.scorer = scorer
        self.gradient = gradient
        self.mean_reward = 0.5
        self._decisions: list[tuple[ScoredMoves, int]] = []

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        scored_moves = self.scorer.scored_moves(state, seat, rng)
        if len(scored_moves.moves) == 1:
            return scored_moves.moves[0]
        left = rng.fraction()
        pick = -1
        for chance in _softmax(scored_moves.scores):
            if left > 0.0:
                pick += 1
            left -= chance
        self._decisions.append((scored_moves, pick))
        return scored_moves.moves[pick]

    def learn(self, earned: float) -> None:
        advantage = earned - self.mean_reward
        self.mean_reward += advantage / 500.0
        for scored_moves, pick in self._decisions:
            for index, chance in enumerate(_softmax(scored_moves.scores)):
                slope = (1.0 if index == pick else 0.0) - chance
                if abs(slope) > _SMALLEST_SLOPE:
                    for place in range(scored_moves.starts[index], scored_moves.starts[index + 1]):
                        self.gradient[scored_moves.features[place]] += advantage * slope
        self._decisions = []


def _softmax(scores: list[int]) -> list[float]:
    odds = [math.exp(float(score) / float(SCALE)) for score in scores]
    total = total_of(odds)
    return [share / total for share in odds]


def practise(state: State, policies: list[Policy], rng: Rng, games: i64) -> None:
    for _ in range(games):
        state.deal_shuffled(rng, rng.below(state.players))
        play_on(state, policies, rng)
        for seat, policy in enumerate(policies):
            if isinstance(policy, Trainer):
                policy.learn(reward(state, seat))
