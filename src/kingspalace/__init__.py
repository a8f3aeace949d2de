"""Play, learn and study King's Corner and Palace. The names in `__all__` are the public API."""

from kingspalace import _interpreted  # noqa: F401  It must run before the engine is imported.

# isort: split
from kingspalace.bots import Bot, make_bot, play_out
from kingspalace.engine import COMPILED
from kingspalace.engine.errors import IllegalMove, PositionError, RecordError, RulesError
from kingspalace.engine.event import Event
from kingspalace.engine.game import Game
from kingspalace.engine.match import Match, new_match
from kingspalace.engine.move import Move
from kingspalace.engine.record import from_record, to_record
from kingspalace.engine.registry import from_position, new_game
from kingspalace.engine.result import Result
from kingspalace.engine.view import View

__version__ = "0.1.0"

__all__ = [
    "COMPILED",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "Match",
    "Move",
    "PositionError",
    "RecordError",
    "Result",
    "RulesError",
    "View",
    "from_position",
    "from_record",
    "make_bot",
    "new_game",
    "new_match",
    "play_out",
    "to_record",
]
