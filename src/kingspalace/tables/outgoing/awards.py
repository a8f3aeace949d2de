"""A finished game's feats, each with whoever did best at it."""

from kingspalace.engine.core.game import Game
from kingspalace.engine.registry import find_game
from kingspalace.protocol.messages import Award


def awards(game: Game) -> list[Award]:
    """An award for each feat that was done. Seats that did equally well share it."""
    events, given = game.events(None), []
    for feat in find_game(game.name).feats:
        if attempts := feat.best_first(events):
            best = attempts[0][0]
            seats = sorted({seat for count, seat in attempts if count == best})
            given.append(Award(feat.name, feat.title, feat.amount.fill(count=best), seats))
    return given
