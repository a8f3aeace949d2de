"""What a family has stored after `scale` years: a database, a record and a rule file."""

import itertools
import random
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import date

import msgspec

import kingspalace as kp
from benchmarks.server.ten_years import FAMILY
from benchmarks.ten_years import RECORD, TOKEN, facts, finished_games
from kingspalace.api.saved.file import write_file
from kingspalace.server.settings import Settings
from kingspalace.server.store import open_store
from kingspalace.server.store.queries import save_game
from kingspalace.tables.actions.access import Join
from kingspalace.tables.actions.dealing import Deal
from kingspalace.tables.actions.keeping import Keep
from kingspalace.tables.actions.playing import Move
from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.earned.puzzles import MistakeDue
from kingspalace.tables.hall import Hall
from kingspalace.tables.identity import device_of
from kingspalace.tables.runtime import Runtime
from kingspalace.tables.storage import FinishedGame

DEVICE = device_of(TOKEN)
DEVICES = [DEVICE, *FAMILY[1:]]
TODAY = date.today().isoformat()
SETTINGS = Settings(host="127.0.0.1", seed=1, keep_tables_days=0, idle_seconds=1e6)
# For each year.
MOVES_IN_THE_RECORD, GAMES_IN_THE_MATCH, OPEN_TABLES, MISTAKES_DUE, LINES_OF_RULES = 100, 10, 10, 3, 20


class ThinksHere:
    """Runs jobs in this process, so that their CPU time is counted."""

    async def run(self, function, *arguments):
        return function(*arguments)


class Household:
    def __init__(self, parent, scale):
        self.scale, self.folder = scale, parent / str(scale)
        self.folder.mkdir()
        self.database = self.folder / "tables.db"
        self.facts = list(facts())[:: 10 // scale]
        self.progress_file = write_file(facts=map(msgspec.json.encode, self.facts))
        self.game = palace_of_about(MOVES_IN_THE_RECORD * scale)
        self.record = kp.to_record(self.game).encode()
        self.rule_file = b'game = "palace"\n' + b"# As we play it at the lake.\n" * LINES_OF_RULES * scale
        self.choice = last_choice(self.game)

    @asynccontextmanager
    async def hall(self):
        store, thinker = await open_store(self.database), ThinksHere()
        hall = Hall(Runtime(store, thinker, thinker, thinker, settings=SETTINGS, keeps_tables=True))
        yield hall
        await hall.close()
        await store.close()

    async def fill(self):
        async with self.hall() as hall:
            await Earnings(hall.runtime.store, DEVICE).add(*self.facts, *self.mistakes())
            for _ in range(OPEN_TABLES * self.scale):
                self.lobby = await open_table(hall)
            self.match = await self.play_a_match(hall, [])
            self.kept = await self.play_a_match(hall, [Keep("Ours")])
        with closing(sqlite3.connect(self.database)) as db, db:
            *earlier, latest = list(finished_games())[:: 10 // self.scale]
            for (id, _, summary), record in [*((it, RECORD.encode()) for it in earlier), (latest, self.record)]:
                save_game(db, FinishedGame(id, record, {DEVICE: summary.encode()}))
            self.game_id = latest[0]
        return self

    def mistakes(self):
        at, played, better = (self.choice[name] for name in ("at", "move", "better"))
        position = self.game.rewound(at).position()
        count = MISTAKES_DUE * self.scale
        return [MistakeDue(TODAY, str(id), position, 0, FAMILY[:2], played, better) for id in range(count)]

    async def play_a_match(self, hall, set_up):
        """Returns the table's code. Its last game has just been dealt, and it is this device's move."""
        table, bot = await hall.find(await open_table(hall)), kp.make_bot("easy", seed=1)
        for name in FAMILY[1:]:
            await table.act(Join(name).carry_out, name)
        for action in [*set_up, Deal()]:
            await table.act(action.carry_out, DEVICE)
        games = 0
        while (seat := (play := table.state.play).game.to_move) != 0 or games < GAMES_IN_THE_MATCH * self.scale:
            if seat is None:
                games += 1
                await table.act(Deal().carry_out, DEVICE)
            else:
                await table.act(Move(play.at, str(bot.choose(play.game.view(seat)))).carry_out, DEVICES[seat])
        return table.code


async def open_table(hall):
    return await hall.open(DEVICE, "kings-corner", Join(FAMILY[0]).carry_out)


def palace_of_about(moves):
    """A finished game for two, within 5% of that length."""
    games = (careless_palace(seed, 1.05 * moves) for seed in itertools.count())
    return next(it for it in games if it.is_over and len(it.history) > 0.95 * moves)


def careless_palace(seed, most_moves):
    game, choices = kp.new_game("palace", 2, seed=seed), random.Random(seed)
    for _ in range(int(most_moves)):
        if not game.is_over:
            game.play(game.to_move, choices.choice(game.legal_moves(game.to_move)))
    return game


def last_choice(game):
    """As a `MistakeQuery`: the last move at which seat 0 had another."""
    return next(
        {"at": at, "move": str(move), "better": str(other)}
        for at, (seat, move) in reversed(list(enumerate(game.history)))
        for other in game.rewound(at).legal_moves(0)
        if seat == 0 and other != move
    )
