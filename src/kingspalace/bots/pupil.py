"""The inner loop of training a scorer, by policy gradient. `benchmarks/train.py` drives it."""

import math
from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.ballot import SCALE, Papers, Scorer
from kingspalace.bots.beliefs import total_of
from kingspalace.bots.playouts import reward
from kingspalace.bots.policy import Policy, play_on
from kingspalace.engine.chance import Rng
from kingspalace.engine.state import State

_TOO_SLIGHT: Final = 0.004


@final
class Pupil(Policy):
    """Picks moves by the softmax of their scores, and learns to repeat those that went well."""

    def __init__(self, scorer: Scorer, gradient: list[float]) -> None:
        self.scorer = scorer
        self.gradient = gradient
        self.usual_reward = 0.5
        self._ballots: list[tuple[Papers, int]] = []

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        papers = self.scorer.papers(state, seat, rng)
        if len(papers.moves) == 1:
            return papers.moves[0]
        left = rng.fraction()
        pick = -1
        for chance in _softmax(papers.scores):
            if left > 0.0:
                pick += 1
            left -= chance
        self._ballots.append((papers, pick))
        return papers.moves[pick]

    def out_of_turn(self, state: State, seat: i64, rng: Rng) -> i64:
        return self.move(state, seat, rng)

    def learn(self, earned: float) -> None:
        surprise = earned - self.usual_reward
        self.usual_reward += surprise / 500.0
        for papers, pick in self._ballots:
            for index, chance in enumerate(_softmax(papers.scores)):
                slope = (1.0 if index == pick else 0.0) - chance
                if abs(slope) > _TOO_SLIGHT:
                    for place in range(papers.starts[index], papers.starts[index + 1]):
                        self.gradient[papers.features[place]] += surprise * slope
        self._ballots = []


def _softmax(scores: list[int]) -> list[float]:
    odds = [math.exp(float(score) / float(SCALE)) for score in scores]
    total = total_of(odds)
    return [share / total for share in odds]


def practise(state: State, policies: list[Policy], rng: Rng, games: i64) -> None:
    for _ in range(games):
        state.deal_shuffled(rng, rng.below(state.players))
        play_on(state, policies, rng)
        for seat, policy in enumerate(policies):
            if isinstance(policy, Pupil):
                policy.learn(reward(state, seat))
