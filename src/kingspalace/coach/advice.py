"""Every move's chance of winning, and its reason."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import SupportsIndex

from kingspalace.bots.registry import GAME_BOTS
from kingspalace.bots.search import Search, code_of, must_move, spelled
from kingspalace.coach.estimates import FEWEST_PLAYOUTS, Estimate, bounds_of, measure, playouts_of
from kingspalace.coach.hints import LEAST_EFFORT_TO_PROVE, Hint, check_has_move, in_words, seat_names
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.rng import seeded
from kingspalace.engine.core.view import View
from kingspalace.words import ENGLISH, Language, Words

# Only the choice of face-up cards has more moves than this, and it can have over a thousand.
MOST_MOVES = 48
# The effort of estimating chances, as multiples of an expert's move: for all moves together, and at most for one.
_EFFORT_FOR_ALL, _EFFORT_FOR_ONE = 2.0, 0.5
_STANDARD_ERRORS = 2


def advise(
    view: View,
    *,
    names: Sequence[Words] | None = None,
    seed: SupportsIndex | None = None,
    playouts: int | None = None,
    language: Language = ENGLISH,
) -> list[Hint]:
    """A hint for each different move, best first. Moves that come to the same thing are listed once."""
    check_has_move(view)
    called = seat_names(names, view.players)
    rng = seeded(seed)
    budget = playouts or playouts_of("expert")
    effort = max(budget, LEAST_EFFORT_TO_PROVE)
    search = Search(view, rng)
    moves = _different_moves(view, [search.best_move(budget, effort), *search.favourites()])
    each = max(int(budget * min(_EFFORT_FOR_ONE, _EFFORT_FOR_ALL / len(moves))), min(budget, FEWEST_PLAYOUTS))
    estimates = _pooled_with_first(measure(view, moves, bounds_of(view, moves, effort), each * len(moves), rng))
    hints = [in_words(view, move, it, called, language) for move, it in zip(moves, estimates, strict=True)]
    return sorted(hints, key=lambda it: -it.chance)


def _different_moves(view: View, liked: list[int]) -> list[Move | None]:
    """One move for each thing that the seat can do, beginning with the first of those liked."""
    assert view.seat is not None
    guide, state = GAME_BOTS[view.name].search_guide, view.state_to_prove_from()
    codes = guide.different_moves(state, view.seat, True) + ([] if must_move(view) else [code_of(None)])
    places = {code: place for place, code in enumerate(dict.fromkeys(liked))}
    different: dict[object, Move | None] = {}
    for code in sorted({liked[0], *codes}, key=lambda code: (places.get(code, len(places)), code)):
        if code != liked[0] and guide.can_reorder(state, view.seat, liked[:1], code):
            continue
        move = spelled(code, view)
        after = state.copy()
        if move is not None:
            after.apply(view.seat, code)
        different.setdefault((move and move.kind, guide.key(after)), move)
        if len(different) == MOST_MOVES:
            break
    return list(different.values())


def _pooled_with_first(estimates: list[Estimate]) -> list[Estimate]:
    """Gives the first move, and those that beat it only by what may be luck, the mean of their chances.

    The first move is the expert's, whose search looked further than these estimates did, so it should stay on top.
    """
    first = estimates[0]
    close = [it for it in estimates if 0 < it.chance - first.chance <= _STANDARD_ERRORS * it.noise_beside(first)]
    level = fmean(it.chance for it in [first, *close])
    return [replace(it, shares=[level]) if it is first or it in close else it for it in estimates]
