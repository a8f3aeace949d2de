"""Asking someone's own bot for a move, and reporting one that misbehaves."""

import json
import secrets
import threading
import traceback
from functools import partial

from kingspalace.bots import Bot
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.view import View
from kingspalace.engine.errors import IllegalMove, quote
from kingspalace.lab.arena.entrants import maker_of
from kingspalace.terminal.concurrency import in_a_thread


class BotFault(Exception):
    """`str()` is the report, of several lines."""


class OwnBot:
    """As in the arena, each seat of each game gets a fresh bot. Bots think in a thread, one at a time."""

    def __init__(self, entrant: str) -> None:
        """Raises ValueError if there is no such bot."""
        self.name = entrant.strip()
        self._make = maker_of(entrant)
        self._lock = threading.Lock()
        self._game: int | None = None
        self._bots: dict[int | None, Bot] = {}

    async def choose(self, view: View, game: int, seed: int | None = None) -> str | None:
        """A legal move in notation, or None if it isn't this seat's turn and the bot would rather not."""
        return await in_a_thread(partial(self._choose, view, game, seed))

    def _choose(self, view: View, game: int, seed: int | None) -> str | None:
        # The seat and a trial game are taken first, since the bot may change its view.
        seat, trial = view.seat, view.sample(0)
        assert seat is not None
        try:
            with self._lock:
                if game != self._game:
                    self._game, self._bots = game, {}
                if seat not in self._bots:
                    self._bots[seat] = self._make(secrets.randbits(32) if seed is None else seed % 2**32)
                answer = self._bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            bots_frames = error.__traceback__ and error.__traceback__.tb_next
            details = "".join(traceback.format_exception(type(error), error, bots_frames))
            problem = f"raised {type(error).__name__}: {error}\n\n{details}"
        else:
            if answer is None and seat != trial.to_move:
                return None
            if answer is None:
                problem = "returned None on its own turn, when it must return a move.\n"
            elif not isinstance(answer, Move | str):
                problem = f"returned {quote(answer)}, which is neither a move nor its notation.\n"
            else:
                try:
                    trial.play(seat, answer)
                    return str(trial.history[-1][1])
                except IllegalMove as refusal:
                    problem = f"played {quote(str(answer))}, which is illegal. {refusal}\n"
        raise BotFault(
            f"{self.name}, in seat {seat}, {problem}\n"
            "This position looks the same from that seat. Give it to from_position to try again:\n"
            f"{json.dumps(trial.position())}"
        )
