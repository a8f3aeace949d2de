"""The tables that the terminal can run by itself: a new one against bots, or one that was left unfinished."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from kingspalace.protocol.tables import TableSummary
from kingspalace.tables.actions.access import Join
from kingspalace.tables.actions.dealing import Deal
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.hosting import Configure
from kingspalace.tables.actions.seating import AddBot
from kingspalace.tables.identity import device_of
from kingspalace.terminal.runtime.saved_games import SavedGames, saved_games_file

# The file is its user's own, and no other device can reach its tables, so the token needn't be secret.
TOKEN = "the-terminal-that-hosts-this-table"
DEVICE = device_of(TOKEN)


@dataclass(frozen=True)
class NewTable:
    game: str
    players: int
    rules: Any
    level: str
    name: str
    seed: int | None = None

    def set_up(self, draft: Draft) -> None:
        Join(self.name).carry_out(draft)
        Configure(rules=self.rules).carry_out(draft)
        for _ in range(self.players - 1):
            AddBot(self.level).carry_out(draft)
        self.deal(draft)

    def deal(self, draft: Draft) -> None:
        Deal().carry_out(draft)


@dataclass(frozen=True)
class SavedTable:
    code: str
    game: str
    players: int
    left_at: float
    """In seconds since 1970."""


def saved_tables() -> list[SavedTable]:
    """The tables with a game or a match to carry on, the latest first."""
    with suppress(OSError):
        if saved_games_file().is_file():
            return asyncio.run(_list())
    return []


async def _list() -> list[SavedTable]:
    store = SavedGames(warn=lambda _: None)
    try:
        await store.open()
        listed = [
            (msgspec.json.decode(row.summary, type=TableSummary), row.at) for row in await store.tables_of(DEVICE)
        ]
    finally:
        await store.close()
    return [SavedTable(it.code, it.game, len(it.names), at) for it, at in listed]
