"""Sitting a test at a table, full-screen or line by line."""

import asyncio
import functools
from contextlib import asynccontextmanager
from dataclasses import dataclass

import kingspalace as kp
from harness.waiting import eventually
from kingspalace.tables.actions import dealing
from kingspalace.terminal.connection import Connection
from kingspalace.terminal.lines.player import LinePlayer
from kingspalace.terminal.link import Device, read_link
from kingspalace.terminal.remote import RemoteTransport
from kingspalace.terminal.runtime.in_process import InProcessTransport
from kingspalace.terminal.runtime.openings import NewTable
from kingspalace.terminal.screen.app import TableApp


def in_a_loop(test):
    return functools.wraps(test)(lambda *arguments, **named: asyncio.run(test(*arguments, **named)))


@dataclass(frozen=True)
class LaidOut(NewTable):
    start: dict | None = None

    def deal(self, draft):
        dealing.begin(draft, draft.room.lineup, self.start)


class Hosted(Connection):
    """A connection to a table in this process, whose game a test can look at."""

    def __init__(self, opening, **options):
        self.transport = InProcessTransport(opening, **options)
        super().__init__(self.transport)

    @property
    def play(self):
        return self.transport.table.state.play

    @property
    def game(self):
        return self.play.game


def dealt(game, players=2, rules=None, level="medium", seed=1, **options):
    return Hosted(NewTable(game, players, rules, level, "Tess", seed), **options)


def table_at(game, level="medium", options=None, **position):
    """A table against bots that don't wait, laid out as in `from_position`."""
    laid = kp.from_position({"game": game, **position})
    return Hosted(LaidOut(game, laid.players, dict(laid.rules), level, "Tess", 1, laid.start()), **options or {})


def terminal(link, name="Tess"):
    """A connection to a table on a server."""
    device, link = Device(), read_link(link)
    device.name = name
    device.save()
    return Connection(RemoteTransport(link, device.token(link)), name, link.key)


def own_moves(connection):
    return [str(move) for seat, move in connection.game.history if seat == 0]


async def type_at(connection, *lines):
    left = list(lines)

    async def read():
        return left.pop(0) if left else None

    await LinePlayer(connection, read).run()


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.board, self.scene = app, pilot, app.board, app.board.scene

    @property
    def text(self):
        """What is on the screen."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.pilot.pause(0)

    async def sees(self, words):
        await eventually(lambda: words in self.text)

    async def choose(self, label):
        """From the menu that is open."""
        await self.sees(label)
        menu = self.app.screen.query_one("OptionList")
        menu.highlighted = [str(option.prompt) for option in menu.options].index(label)
        await self.press("enter")

    async def click(self, name):
        await eventually(lambda: name in [spot.name for spot in self.board.canvas.spots])
        (spot,) = [spot for spot in self.board.canvas.spots if spot.name == name]
        await self.pilot.click(offset=self.board.on_screen(spot.region.offset))


@asynccontextmanager
async def seated(connection, until="Your turn", size=(80, 24)):
    app = TableApp(connection)
    try:
        async with app.run_test(size=size) as pilot:
            player = Player(app, pilot)
            await player.sees(until)
            yield player
    finally:
        await app.hang_up()
