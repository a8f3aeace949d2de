"""Policies that score each move by adding up learned weights.

A weight belongs to a *feature*: one cell of one small table, such as (stage of the game, rank played).
Weights are bytes, so that they fit in the nearest cache: ZERO stands for 0, and SCALE steps make one logit.
"""

from typing import Final, final

from mypy_extensions import i64

from kingspalace.bots.policy import Ranker
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.core.state import NO_MOVE, State

TABLES: Final = 20
SIDE: Final = 32
FEATURES: Final = TABLES * SIDE * SIDE
ZERO: Final = 128
SCALE: Final = 16
_MOST_NOISE: Final = 224.0


@final
class ScoreSheet:
    """Call `add` for each feature of a move, then `offer` the move."""

    def __init__(self, weights: bytes, rng: Rng, noise: i64) -> None:
        self.weights = weights
        self.rng = rng
        self.noise = noise  # the most that chance adds to a score
        self.score: i64 = 0
        self.best_score: i64 = -(1 << 30)
        self.best: i64 = NO_MOVE
        self.scored_moves: ScoredMoves | None = None

    def add(self, table: i64, row: i64, column: i64) -> None:
        feature = (table * SIDE + row) * SIDE + column
        self.score += i64(self.weights[feature]) - ZERO
        if self.scored_moves is not None:
            self.scored_moves.features.append(feature)

    def offer(self, move: i64) -> None:
        if self.scored_moves is not None:
            self.scored_moves.close(move, self.score)
        if self.noise:
            self.score += self.rng.below(self.noise)
        if self.score > self.best_score:
            self.best_score = self.score
            self.best = move
        self.score = 0


@final
class ScoredMoves:
    """Every move on a score sheet, with its score and its features, for learning."""

    def __init__(self) -> None:
        self.moves: list[int] = []
        self.scores: list[int] = []
        self.features: list[int] = []
        self.starts = [0]  # where each move's features begin

    def close(self, move: i64, score: i64) -> None:
        self.moves.append(move)
        self.scores.append(score)
        self.starts.append(len(self.features))


class Scorer(Ranker):
    """Plays the move that scores best."""

    def __init__(self, weights: bytes) -> None:
        self.weights = weights

    def offer_moves(self, sheet: ScoreSheet, state: State, seat: i64) -> None:
        """Offer the moves worth considering; out of turn, NO_MOVE too."""
        raise NotImplementedError

    def scored_moves(self, state: State, seat: i64, rng: Rng) -> ScoredMoves:
        sheet = ScoreSheet(self.weights, rng, 0)
        scored_moves = sheet.scored_moves = ScoredMoves()
        self.offer_moves(sheet, state, seat)
        return scored_moves

    def move(self, state: State, seat: i64, rng: Rng) -> i64:
        sheet = ScoreSheet(self.weights, rng, 0)
        self.offer_moves(sheet, state, seat)
        return sheet.best

    def noisy_move(self, state: State, seat: i64, rng: Rng, randomness: float) -> i64:
        sheet = ScoreSheet(self.weights, rng, int(_MOST_NOISE * randomness))
        self.offer_moves(sheet, state, seat)
        return sheet.best

    def ranked_moves(self, state: State, seat: i64, rng: Rng) -> list[int]:
        scored = self.scored_moves(state, seat, rng)
        return [move for _, move in sorted(zip([-score for score in scored.scores], scored.moves, strict=True))]


def band(number: i64) -> i64:
    """0, 1, 2 and 3 as they are; then 4 for 4–5, 5 for 6–8, 6 for 9–12, and 7 for more."""
    return i64(7) if number > 12 else (0x6666555443210 >> (number << 2)) & 15
