"""Running a front end, full-screen or plain, from start to finish."""

import asyncio

from kingspalace.cli.terminal.app import Chooser, TableApp
from kingspalace.cli.terminal.local import LocalTable
from kingspalace.cli.terminal.plain import LinePlayer, read_line
from kingspalace.cli.terminal.table import Table
from kingspalace.engine.registry import GAMES
from kingspalace.server.workers import Workers

_MOST_JOBS = 100


def choose_a_game(*, plain: bool) -> str | None:
    if not plain:
        return Chooser().run()
    names = {str(number): name for number, name in enumerate(GAMES, 1)}
    for number, name in names.items():
        print(f"{number}. {GAMES[name].title}: {GAMES[name].blurb}")
    print("Which game?", flush=True)
    if typed := asyncio.run(read_line()):
        return names.get(typed, typed)
    raise ValueError(f"Name a game, as in: kingspalace play {names['1']}")


def sit(table: Table, *, plain: bool, is_typed: bool) -> None:
    asyncio.run(LinePlayer(table, read_line, is_piped=not is_typed).run() if plain else _sit_full_screen(table))


async def _sit_full_screen(table: Table) -> None:
    # Compiled search holds the interpreter's lock, so in a thread it would freeze the screen.
    workers = Workers("thinking", processes=1, capacity=_MOST_JOBS, niceness=0)
    try:
        if isinstance(table, LocalTable):
            table.think = workers.run
            # The worker must start before Textual takes the standard streams.
            await workers.run(int)
        app = TableApp(table)
        if error := await app.run_async():
            raise error
        if app.return_code:
            raise SystemExit(app.return_code)
    finally:
        workers.close()
