"""The tables' store, over the page's storage: text under sorted keys, changed by all-or-nothing commits.

    log/CODE/0000000   an entry
    table/CODE         who lists the table, and with what summary, if anyone does
    changed/CODE       when it last changed
    game/ID            who lists the finished game, and when it ended
    ended/TIME/ID      the same, in order, so that the latest can be read alone.
    record/ID          its record
    earned/KEY         a fact that the player has earned. A browser is one device, so the key names none
    choices/VERSION    the player's rule sets and aids

Each tab is a runtime of its own, as each of several servers is. A commit names the keys that must be there and those
that must not, so of two tabs that write the same entry, one loses and reads on.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from browser_runtime.page import Page, PageError
from kingspalace.tables.storage import (
    Facts,
    FinishedGame,
    Keeping,
    Listed,
    Listing,
    NoSuchTable,
    OwnGame,
    StoreError,
    Subscriber,
)
from kingspalace.words import say

ROWS_A_GAME = 3
FULL = say("This device’s storage is full, so the game can’t go on. Make room, or delete some finished games.")
UNAVAILABLE = say("The browser’s storage isn’t answering, so the game can’t go on. Try again, or reload the page.")


class News(msgspec.Struct, tag="news"):
    """From another tab: an entry's number, or a broadcast."""

    table: str
    number: int | None = None
    message: str = ""


class StoredGame(msgspec.Struct):
    at: float
    listing: dict[str, str]


def entry_key(table: str, number: int) -> str:
    return f"log/{table}/{number:07}"


def table_rows(
    table: str, first: int, entries: Sequence[bytes], listing: Listing | None, at: float
) -> dict[str, str | None]:
    rows: dict[str, str | None] = {
        entry_key(table, number): entry.decode() for number, entry in enumerate(entries, first)
    }
    if listing is not None:
        rows[f"table/{table}"] = _json(_as_text(listing)) if listing else None
    return rows | {f"changed/{table}": _json(at)}


class BrowserStore:
    shared = True

    def __init__(self, page: Page, on_change: Callable[[], None]) -> None:
        self._page = page
        self._on_change = on_change
        self._subscriber: Subscriber | None = None
        self._is_failing = False

    async def create(self, table: str, code: str, entry: bytes, listing: Listing | None = None) -> bool:
        return await self.extend(table, 0, table_rows(table, 0, [entry], listing, time.time()))

    async def append(
        self,
        table: str,
        number: int,
        entry: bytes,
        listing: Listing | None = None,
        finished: FinishedGame | None = None,
        keeping: Keeping | None = None,
    ) -> bool:
        assert keeping is None, "Only a server keeps tables."
        rows = table_rows(table, number, [entry], listing, time.time())
        if finished and finished.listing:
            rows |= game_rows(finished.id, StoredGame(time.time(), _as_text(finished.listing)), finished.record)
        earned = _earned_rows(finished.earned) if finished else {}
        return await self.extend(table, number, rows, earned)

    async def extend(
        self, table: str, number: int, rows: Mapping[str, str | None], add: Mapping[str, str] = {}
    ) -> bool:
        """Commits the rows if `number` is the log's next."""
        before = [entry_key(table, number - 1)] if number else []
        if done := await self.commit(rows, add, present=before, absent=[entry_key(table, number)]):
            self._page.tell("news", table=table, number=number)
        return done

    async def read(self, table: str, since: int = 0) -> list[bytes]:
        # The entry before tells a log with nothing new from one that is gone.
        start = max(0, since - 1)
        if not (rows := await self.rows(f"log/{table}/", start=entry_key(table, start))):
            raise NoSuchTable
        return [entry.encode() for entry in rows.values()][since - start :]

    async def tables_of(self, person: str) -> list[Listed]:
        listed = []
        for table, listing in (await self._listings()).items():
            if person in listing and (at := (await self.rows(f"changed/{table}")).get("")):
                listed.append(Listed(table, listing[person].encode(), float(at)))
        return _newest_first(listed)

    async def delete(self, table: str) -> None:
        await self.commit({f"{kind}/{table}": None for kind in ("table", "changed")}, clear=[f"log/{table}/"])
        # Reading on is how another tab learns that a table has gone.
        self._page.tell("news", table=table, number=2**31)

    async def games_of(self, person: str, most: int | None = None) -> list[Listed]:
        games = (await (self._games() if most is None else self._latest_games(most))).items()
        return _newest_first(
            [Listed(id, it.listing[person].encode(), it.at) for id, it in games if person in it.listing]
        )

    async def record(self, game: str, person: str) -> bytes | None:
        stored, record = (await self._games(game)).get(""), (await self.rows(f"record/{game}")).get("")
        return record.encode() if stored and record and person in stored.listing else None

    async def whole_games_of(self, person: str) -> list[OwnGame]:
        records, listed = await self.rows("record/"), reversed(await self.games_of(person))
        return [OwnGame(*it, records[it.id].encode()) for it in listed if it.id in records]

    async def add_games(self, person: str, games: Sequence[OwnGame]) -> int:
        rows: dict[str, str] = {}
        for it in games:
            rows |= game_rows(it.id, StoredGame(it.at, {person: it.summary.decode()}), it.record)
        return (await self._commit({}, rows) or 0) // ROWS_A_GAME

    async def forget_game(self, game: str, person: str) -> bool:
        stored = (await self._games(game)).get("")
        if stored is None or person not in stored.listing:
            return False
        return await self.commit({}, clear=list(game_rows(game, stored, b"")))

    async def earn(self, person: str, facts: Facts) -> int:
        return await self._commit({}, _earned_rows({person: facts})) or 0

    async def earned(self, person: str, prefix: str, last: int | None = None) -> list[bytes]:
        return [fact.encode() for fact in await self._ask("values", prefix=_facts_of(person) + prefix, last=last)]

    async def all_earned(self, person: str) -> Facts:
        return {key: fact.encode() for key, fact in (await self.rows(_facts_of(person))).items()}

    async def count_earned(self, person: str, prefix: str) -> int:
        return int(await self._ask("count", prefix=_facts_of(person) + prefix))

    async def erase_earned(self, person: str, prefix: str) -> None:
        await self.commit({}, clear=[_facts_of(person) + prefix])

    async def tables_awaiting_bots(self) -> list[str]:
        return []

    async def expire_tables(self, before: float, spare_listed: bool = False) -> list[str]:
        spared = await self._listings() if spare_listed else {}
        changed = await self.rows("changed/")
        old = [table for table, at in changed.items() if float(at) < before and not spared.get(table)]
        for table in old:
            await self.delete(table)
        return old

    async def expire_games(self, before: float) -> int:
        old = {id: game for id, game in (await self._games()).items() if game.at < before}
        await self.commit({}, clear=[key for id, game in old.items() for key in game_rows(id, game, b"")])
        return len(old)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber
        subscriber.missed()

    def broadcast(self, table: str, message: bytes) -> None:
        self._page.tell("news", table=table, message=message.decode())

    def hear(self, news: News) -> None:
        assert self._subscriber is not None
        if news.number is None:
            self._subscriber.heard(news.table, news.message.encode())
        else:
            self._subscriber.appended(news.table, news.number)

    async def rows(self, prefix: str, start: str = "") -> dict[str, str]:
        """In order, by the rest of their keys."""
        found = await self._ask("read", prefix=prefix, start=start or prefix)
        return {key.removeprefix(prefix): value for key, value in found}

    async def commit(
        self, rows: Mapping[str, str | None], add: Mapping[str, str] = {}, **conditions: Sequence[str]
    ) -> bool:
        """None deletes a row, and a row to `add` replaces none.

        The conditions are keys `present` and `absent`, and prefixes to `clear`.
        """
        return await self._commit(rows, add, **conditions) is not None

    async def _commit(
        self, rows: Mapping[str, str | None], add: Mapping[str, str], **conditions: Sequence[str]
    ) -> int | None:
        try:
            added: int | None = await self._ask("commit", rows=rows, add=add, **conditions)
        except StoreError as error:
            # When it is a bot's move that can't be saved, nobody gets a refusal.
            self._is_failing = True
            self._page.tell("trouble", sentence=error.words)
            raise
        if self._is_failing:
            self._is_failing = False
            self._page.tell("trouble", sentence=None)
        if added is not None:
            self._on_change()
        return added

    async def _ask(self, type: str, **fields: object) -> Any:
        try:
            return await self._page.ask(type, **fields)
        except PageError as error:
            is_full = str(error) == "QuotaExceededError"
            raise StoreError("full", FULL) if is_full else StoreError("unavailable", UNAVAILABLE) from error

    async def _listings(self) -> dict[str, dict[str, str]]:
        return {table: msgspec.json.decode(it) for table, it in (await self.rows("table/")).items()}

    async def _latest_games(self, most: int) -> dict[str, StoredGame]:
        latest = await self._ask("values", prefix="ended/", last=most)
        return dict(msgspec.json.decode(row, type=tuple[str, StoredGame]) for row in latest)

    async def _games(self, prefix: str = "") -> dict[str, StoredGame]:
        rows = await self.rows(f"game/{prefix}")
        return {id: msgspec.json.decode(row, type=StoredGame) for id, row in rows.items()}


def game_rows(id: str, game: StoredGame, record: bytes) -> dict[str, str]:
    return {
        f"game/{id}": _json(game),
        f"record/{id}": record.decode(),
        f"ended/{game.at:017.3f}/{id}": _json([id, game]),
    }


def _facts_of(person: str) -> str:
    return f"{person.partition('/')[2] or 'earned'}/"


def _earned_rows(earned: Mapping[str, Facts]) -> dict[str, str]:
    return {_facts_of(person) + key: fact.decode() for person, facts in earned.items() for key, fact in facts.items()}


def _as_text(listing: Listing) -> dict[str, str]:
    return {person: summary.decode() for person, summary in listing.items()}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _newest_first(listed: list[Listed]) -> list[Listed]:
    return sorted(listed, key=lambda it: it.at, reverse=True)
