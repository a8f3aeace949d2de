"""Plays the arena's deals: each one at every table, and there once for each rotation of the seats."""

import random
from dataclasses import dataclass

from kingspalace.engine.core.game import Game
from kingspalace.engine.core.rng import Rng, seeded
from kingspalace.engine.files.record import to_record
from kingspalace.engine.registry import new_game
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.lab.arena.entrants import Entrant, maker_of
from kingspalace.lab.arena.records import Records, file_name
from kingspalace.lab.arena.referee import BotFault, RefereedBot, referee
from kingspalace.lab.arena.totals import BotTotals, TableTotals


@dataclass(frozen=True)
class Contest:
    """All that a worker needs to play any of the arena's deals."""

    game: str
    rules: Rules
    entrants: dict[str, Entrant]
    tables: list[tuple[str, ...]]
    """The entrants at each table. A round robin has a table for every pair."""
    seed: int
    saves_records: bool

    def blank_totals(self) -> list[TableTotals]:
        return [TableTotals({name: BotTotals() for name in table}) for table in self.tables]

    def play(self, deals: range) -> tuple[list[TableTotals], Records]:
        """Plays as far as the first fault."""
        totals = self.blank_totals()
        makers = {name: maker_of(entrant) for name, entrant in self.entrants.items()}
        seated = [[RefereedBot(name, makers[name], bot.stopwatch) for name, bot in it.bots.items()] for it in totals]
        records: Records = {}
        origin = seeded(self.seed).bits()
        callers_randomness = random.getstate()
        try:
            for deal in deals:
                deal_seed = Rng(origin + deal).bits()
                for number, (table, bots) in enumerate(zip(totals, seated, strict=True)):
                    games = self._play_deal(bots, deal_seed, table)
                    for turn, game in enumerate(games if self.saves_records else ()):
                        names = [bot.name for bot in _rotated(bots, turn)]
                        records[file_name(deal, number * len(bots) + turn)] = to_record(game, names)
                    if table.fault:
                        return totals, records
                    results = [game.result for game in games if game.result]
                    table.add_deal(deal, results, [len(game.history) for game in games])
        finally:
            random.setstate(callers_randomness)
        return totals, records

    def _play_deal(self, bots: list[RefereedBot], deal_seed: int, table: TableTotals) -> list[Game]:
        """After a fault, which is noted in the totals, the last game is unfinished."""
        games = []
        for turn in range(len(bots)):
            rng = Rng(deal_seed)
            games.append(new_game(self.game, len(bots), self.rules, seed=rng.bits()))
            try:
                referee(games[-1], _rotated(bots, turn), rng)
            except BotFault as caught:
                table.fault = caught.fault
                break
        return games


def _rotated(bots: list[RefereedBot], turn: int) -> list[RefereedBot]:
    return bots[-turn:] + bots[:-turn]
