"""Players that go from a seat's view to a move."""

from kingspalace.bots.players import LEVELS, Bot, make_bot
from kingspalace.bots.table import play_out

__all__ = ["LEVELS", "Bot", "make_bot", "play_out"]
