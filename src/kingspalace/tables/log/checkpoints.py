"""A match in play, written out whole, so that the entries before it need not be read or stored."""

from kingspalace import new_match
from kingspalace.engine.core.game import Game
from kingspalace.engine.match import Match
from kingspalace.engine.registry import from_start
from kingspalace.tables.log.entries import SavedGame


def save_games(game: Game, match: Match | None) -> list[SavedGame]:
    """The match's earlier games, and then this one."""
    games = [*(match.games[:-1] if match else ()), game]
    return [SavedGame(it.start(), [(seat, str(move)) for seat, move in it.history]) for it in games]


def restore_games(saved: list[SavedGame], practice: bool) -> tuple[Game, Match | None]:
    match = None
    for it in saved:
        game = from_start(it.start)
        for seat, move in it.moves:
            game.play(seat, move)
        if not practice:
            match = match or new_match(game.name, game.players, game.rules)
            match.next_game(it.start["deck"])
            if game.is_over:
                match.replace_game(game)
    return game, match
