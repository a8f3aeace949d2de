"""Running a front end, full-screen or plain, from start to finish."""

import asyncio
import shlex
import signal
import sys
import time

from kingspalace.engine.registry import GAMES
from kingspalace.terminal.connection import Connection
from kingspalace.terminal.lines.keyboard import ask, read_line
from kingspalace.terminal.lines.player import LinePlayer
from kingspalace.terminal.own_bots.entrant import BotFault, OwnBot
from kingspalace.terminal.runtime.in_process import InProcessTransport
from kingspalace.terminal.runtime.openings import NewTable, SavedTable
from kingspalace.terminal.runtime.thinkers import ProcessThinker
from kingspalace.terminal.screen.app import Chooser, TableApp
from kingspalace.terminal.wording import ago


def choose_a_game(saved: list[SavedTable], *, plain: bool) -> str | SavedTable | None:
    """A game's name, or one of the tables to carry on at."""
    choices: list[str | SavedTable] = [*GAMES, *saved]
    described = [(str(kind.title), str(kind.blurb)) for kind in GAMES.values()]
    for table in saved:
        when = ago(time.time() - table.left_at)
        described.append((f"Carry on with {GAMES[table.game].title}", f"{table.players} players, left {when}."))
    if not plain:
        index = Chooser(described).run()
        return None if index is None else choices[index]
    for number, (title, blurb) in enumerate(described, 1):
        print(f"{number}. {title}: {blurb}")
    if typed := ask("Which game?"):
        return {str(number): choice for number, choice in enumerate(choices, 1)}.get(typed, typed)
    raise ValueError(f"Name a game, as in: kingspalace play {choices[0]}")


def play(connection: Connection, *, plain: bool, thinker: ProcessThinker | None = None) -> None:
    if plain:
        asyncio.run(LinePlayer(connection, read_line).run())
    else:
        asyncio.run(_play_full_screen(connection, thinker))


def play_against_bots(opening: NewTable | SavedTable, own_bot: OwnBot | None, *, plain: bool) -> bool:
    """Returns False, having printed a report, if `own_bot` misbehaved."""
    thinker = None if plain else ProcessThinker()
    transport = InProcessTransport(opening, paced=not plain, thinker=thinker, own_bot=own_bot)
    try:
        play(Connection(transport), plain=plain, thinker=thinker)
    except BotFault as fault:
        print(fault, file=sys.stderr)
        return False
    finally:
        if thinker:
            thinker.close()
        if transport.can_be_carried_on:
            level = f" --level {shlex.quote(own_bot.name)}" if own_bot else ""
            print(f"Your game is saved. To carry on: kingspalace play --resume{level}")
    return True


async def _play_full_screen(connection: Connection, thinker: ProcessThinker | None) -> None:
    app, loop = TableApp(connection), asyncio.get_running_loop()
    # Textual would leave the screen and the mouse as it had them.
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(app.exit))
    if thinker:
        # The worker must start before Textual takes the standard streams.
        await thinker.run(int)
    try:
        error = await app.run_async()
    finally:
        await app.hang_up()
    if error:
        raise error
    if app.return_code:
        raise SystemExit(app.return_code)
