"""A host for tests, with no server, disk or real time: a store in memory, and a clock that is wound on by hand."""

import asyncio
import heapq
import itertools
from collections import defaultdict

from kingspalace.tables.runtime import Clock
from kingspalace.tables.storage import FinishedGame, Keeping, Listed, NoSuchTable, OwnGame


class MemoryStore:
    shared = False

    def __init__(self):
        self.logs, self.listings, self.games = {}, {}, {}
        self.facts, self.keeping = defaultdict(dict), defaultdict(Keeping)
        self.ended = {}

    async def create(self, table, code, entry, listing=None):
        self.logs[table], self.listings[table] = [entry], listing
        return True

    async def append(self, table, number, entry, listing=None, finished=None, keeping=None):
        assert number == len(self.logs[table])
        self.logs[table].append(entry)
        if keeping is not None:
            self.keeping[table] = keeping
        if listing is not None:
            self.listings[table] = listing
        if finished:
            self.games[finished.id], self.ended[finished.id] = finished, 1_800_000_000.0 + len(self.ended)
            for person, facts in finished.earned.items():
                await self.earn(person, facts)
        return True

    async def read(self, table, since=0):
        if table not in self.logs:
            raise NoSuchTable
        return self.logs[table][max(since, self.keeping[table].first_entry) :]

    async def delete(self, table):
        del self.logs[table], self.listings[table]

    async def tables_of(self, person):
        return [Listed(table, listing[person], 0) for table, listing in self.listings.items() if person in listing]

    async def games_of(self, person, most=None):
        return [Listed(*it[:3]) for it in reversed(await self.whole_games_of(person))][:most]

    async def whole_games_of(self, person):
        own = sorted((it for it in self.games.values() if person in it.listing), key=lambda it: self.ended[it.id])
        return [OwnGame(it.id, it.listing[person], self.ended[it.id], it.record) for it in own]

    async def add_games(self, person, games):
        before = len(await self.games_of(person))
        for it in games:
            here = self.games.get(it.id, FinishedGame(it.id, it.record, {}))
            self.games[it.id] = here._replace(listing={person: it.summary, **here.listing})
            self.ended.setdefault(it.id, it.at)
        return len(await self.games_of(person)) - before

    async def record(self, game, person):
        return self.games[game].record if game in self.games and person in self.games[game].listing else None

    async def all_earned(self, person):
        return dict(sorted(self.facts[person].items()))

    async def earn(self, person, facts):
        new = {key: fact for key, fact in facts.items() if key not in self.facts[person]}
        self.facts[person] |= new
        return len(new)

    async def earned(self, person, prefix, last=None):
        found = [fact for key, fact in sorted(self.facts[person].items()) if key.startswith(prefix)]
        return found[-last:] if last else found

    async def count_earned(self, person, prefix):
        return len(await self.earned(person, prefix))

    async def erase_earned(self, person, prefix):
        self.facts[person] = {key: fact for key, fact in self.facts[person].items() if not key.startswith(prefix)}

    async def tables_awaiting_bots(self):
        return [table for table, keeping in self.keeping.items() if keeping.awaits_bot]

    async def expire_tables(self, before, spare_listed=False):
        """This store notes no table's date, so none grows old."""
        return []

    def subscribe(self, subscriber):
        pass

    def broadcast(self, table, message):
        pass


class ThinksAtOnce:
    async def run(self, function, *arguments):
        return function(*arguments)


class HandClock(Clock):
    def __init__(self):
        self.time = 0.0
        self._sleepers = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def date(self):
        return 1_800_000_000 + self.time

    async def sleep(self, seconds):
        if seconds <= 0:
            return await asyncio.sleep(0)
        alarm = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self.time + seconds, next(self._order), alarm))
        return await alarm

    def wake_one(self, until):
        """Moves on to the next alarm and rings it, or else to `until`. Says whether there was one."""
        while self._sleepers and self._sleepers[0][0] <= until:
            self.time, _, alarm = heapq.heappop(self._sleepers)
            if not alarm.done():
                alarm.set_result(None)
                return True
        self.time = until
        return False
