"""A match in play, written out whole, so that the entries before it need not be read or stored."""

from kingspalace import new_match
from kingspalace.engine.core.game import Game
from kingspalace.engine.match import Match
from kingspalace.engine.registry import from_start
from kingspalace.tables.log.entries import Checkpoint, SavedGame


def save_game(game: Game) -> SavedGame:
    return SavedGame(game.start(), [(seat, str(move)) for seat, move in game.history])


def restore_games(checkpoint: Checkpoint) -> tuple[Game, Match | None]:
    """In format 2, a checkpoint holds every game of its match."""
    match = None
    for it in checkpoint.games:
        game = from_start(it.start)
        for seat, move in it.moves:
            game.play(seat, move)
        if not checkpoint.practice:
            match = match or new_match(game.name, game.players, game.rules)
            match.add_up_games(checkpoint.earlier)
            match.next_game(it.start["deck"])
            if game.is_over:
                match.replace_game(game)
    return game, match
