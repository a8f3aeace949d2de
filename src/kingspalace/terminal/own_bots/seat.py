"""A bot's place at a running table."""

import asyncio
from contextlib import aclosing, suppress

from msgspec import to_builtins

from kingspalace.engine.core.view import View
from kingspalace.engine.transcripts import read_view
from kingspalace.protocol.actions import Action, History, Move, StandIn
from kingspalace.protocol.messages import GameMessage, HistoryMessage, PastEvent, Refused, TableMessage
from kingspalace.terminal import wording
from kingspalace.terminal.commands import claim_news
from kingspalace.terminal.concurrency import until_one_ends
from kingspalace.terminal.connection import Answer, Connection
from kingspalace.terminal.messages import unreadable
from kingspalace.terminal.own_bots.entrant import BotFault, OwnBot
from kingspalace.terminal.scene import Scene

RETRY_SECONDS = 1.0
_GOODBYE_SECONDS = 3.0
_PASSING_REFUSALS = ("too_fast", "busy", "not_saved")


class BotSeat:
    """Makes the bot's moves, and prints the table's notices and each result. Dealing and the rest are for people."""

    def __init__(self, connection: Connection, bot: OwnBot, pause: float) -> None:
        """`pause` is the least time that a move takes, in seconds, so that people can follow."""
        self._connection = connection
        self._bot = bot
        self._pause = pause
        self._scene = Scene()
        self._changed = asyncio.Event()
        self._answers: asyncio.Queue[Answer] = asyncio.Queue()
        self._awaited_id: str | None = None
        self._events: list[PastEvent] = []
        """The game's events, as far as they have been fetched."""
        self._standing = ""
        self._has_sat = False

    async def run(self) -> None:
        """Runs until the bot is removed from the table. Raises BotFault or TableError."""
        await until_one_ends(self._follow(), self._play())

    async def _follow(self) -> None:
        scene = self._scene
        async with aclosing(self._connection.messages()) as messages:
            async for message in messages:
                if isinstance(message, HistoryMessage) and message.since == len(self._events):
                    self._events += message.events
                if isinstance(message, Answer) and message.id and message.id == self._awaited_id:
                    self._answers.put_nowait(message)
                    continue
                said = scene.take(message)
                if not isinstance(message, GameMessage):
                    _say(*said)
                elif message.log is not None:
                    self._events = []
                if isinstance(message, TableMessage) and self._has_sat and not (message.you or message.claims):
                    _say("The bot no longer has a place at this table.")
                    return
                if isinstance(message, TableMessage | GameMessage):
                    self._has_sat = self._has_sat or bool(scene.table.you)
                    self._say_how_things_stand()
                    self._changed.set()

    def _say_how_things_stand(self) -> None:
        scene, table = self._scene, self._scene.table
        if not table.you:
            standing = claim_news(scene)
        elif table.phase == "lobby":
            standing = f"At table {table.code}, waiting for the deal."
        elif not (scene.game and scene.is_settled):
            return
        elif scene.result:
            standing = f"Game {scene.game.number}: {wording.status_in_full(scene)}"
        elif scene.seat is not None:
            standing = f"Playing game {scene.game.number} of {scene.rules.title}."
        else:
            standing = "A game is under way. The bot watches until it is dealt in."
        if standing and standing != self._standing:
            self._standing = standing
            _say(standing)

    async def _play(self) -> None:
        declined_at = None
        while True:
            await self._changed.wait()
            self._changed.clear()
            if not self._scene.offers or self._scene.at == declined_at or not (known := await self._look()):
                continue
            at, game, view = known
            move, _ = await asyncio.gather(self._choose(view, game), asyncio.sleep(self._pause))
            if move is None:
                declined_at = at
            else:
                answer = await self._ask(Move(at, move))
                # If the game has only moved on or been paused, the table's next message brings another try.
                if isinstance(answer, Refused) and answer.code not in ("stale", "paused"):
                    _say(*self._scene.take(answer))

    async def _look(self) -> tuple[int, int, View] | None:
        """The state's number, the game's number, and the view; or None if there is no move to make after all."""
        while True:
            history = await self._ask(History(len(self._events)))
            if not isinstance(history, HistoryMessage):
                return None
            if history.total == len(self._events) == history.since + len(history.events):
                try:
                    view = read_view(to_builtins(history), to_builtins(self._events))
                except (ValueError, LookupError) as error:
                    raise unreadable(error) from None
                return (history.at, history.number, view) if view.legal_moves else None

    async def _choose(self, view: View, game: int) -> str | None:
        try:
            return await self._bot.choose(view, game)
        except BotFault:
            assert view.seat is not None
            # The table should not be kept waiting while the bot is mended.
            with suppress(TimeoutError):
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await self._ask(StandIn(self._scene.table.seats[view.seat], on=True))
            raise

    async def _ask(self, action: Action) -> Answer:
        while True:
            self._awaited_id = self._connection.send(action)
            answer = await self._answers.get()
            if not (isinstance(answer, Refused) and answer.code in _PASSING_REFUSALS):
                return answer
            await asyncio.sleep(RETRY_SECONDS)


def _say(*lines: str) -> None:
    for line in lines:
        print(line, flush=True)
