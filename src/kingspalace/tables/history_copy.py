"""Adding facts and finished games to a device's own. What it has stands, and twice is the same as once."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import msgspec

from kingspalace.protocol.tables import ListedTable
from kingspalace.tables import limits
from kingspalace.tables.earned.choices import add_choices, choices_of
from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.earned.facts import prefix_of
from kingspalace.tables.earned.puzzles import MistakeDue, MistakeScheduled, PuzzleTried
from kingspalace.tables.earned.results import DealBegun, DealPlayed
from kingspalace.tables.storage import Facts, OwnGame, Storage

_MISTAKE_DUE, _MISTAKE_SCHEDULED = prefix_of(MistakeDue), prefix_of(MistakeScheduled)
_PUZZLE_TRIED = prefix_of(PuzzleTried)


class History(NamedTuple):
    facts: Facts
    games: list[OwnGame]


class Added(NamedTuple):
    facts: int
    games: int
    left_out: int
    """For lack of room."""
    size: int


async def history_of(store: Storage, device: str) -> History:
    return History(await store.all_earned(device), await store.whole_games_of(device))


async def copy_history(store: Storage, source: str, target: str) -> None:
    """Gives the device `target` the facts, finished games, rule sets and aids of `source`, which keeps them too."""
    await add_history(store, target, await history_of(store, source), await history_of(store, target))
    await add_choices(store, target, await choices_of(store, source))


async def add_history(store: Storage, device: str, offered: History, here: History) -> Added:
    """Adds what is not `here`, as far as there is room. Where games must be left out, those are the oldest."""
    facts = _new_facts(offered.facts, here.facts, await first_tries_under_way(store, device))
    # A game is known by its time and record, since one from a file has a new id.
    known = {(it.at, it.record) for it in here.games}
    unknown = {(it.at, it.record): it for it in offered.games if (it.at, it.record) not in known}
    games = sorted(unknown.values(), key=lambda it: -it.at)
    fact_room = limits.FACT_BYTES_A_DEVICE - sum(map(_fact_size, here.facts.values()))
    game_room = limits.GAME_BYTES_A_DEVICE - sum(map(_game_size, here.games))
    most_facts, fact_bytes = fitting((_fact_size(fact) for _, fact in facts), fact_room)
    most_games, game_bytes = fitting(map(_game_size, games), game_room)
    added_facts = await Earnings(store, device).add_rows(dict(facts[:most_facts]))
    added_games = await store.add_games(device, games[:most_games]) if most_games else 0
    return Added(added_facts, added_games, len(facts) - most_facts + len(games) - most_games, fact_bytes + game_bytes)


def fitting(sizes: Iterable[int], room: int) -> tuple[int, int]:
    """How many of the first items fit in the room, and how much of it they take."""
    totals = list(accumulate(sizes, initial=0))
    count = max(0, bisect_right(totals, room) - 1)
    return count, totals[count]


def _fact_size(fact: bytes) -> int:
    return max(len(fact), limits.SMALLEST_FACT)


def _game_size(game: OwnGame) -> int:
    return max(len(game.summary) + len(game.record), limits.SMALLEST_GAME)


def _new_facts(offered: Facts, here: Facts, under_way: set[tuple[str, ...]]) -> list[tuple[str, bytes]]:
    settled, new = set(map(_subject, here)), []
    settled |= {prefix_of(kind, *deal) for kind in (DealBegun, DealPlayed) for deal in under_way}
    # A mistake that was scheduled here and is not due has been put right.
    settled |= {key.replace(_MISTAKE_SCHEDULED, _MISTAKE_DUE) for key in here if key.startswith(_MISTAKE_SCHEDULED)}
    for key, fact in offered.items():
        if (subject := _subject(key)) not in settled:
            settled.add(subject)
            new.append((key, fact))
    return new


def _subject(key: str) -> str:
    """A mistake is due once and a puzzle has one first try, so the time in their keys doesn't make them differ."""
    if not key.startswith((_MISTAKE_DUE, _PUZZLE_TRIED)):
        return key
    *kind, _, id, end = key.split("/")
    return "/".join([*kind, id, end])


async def first_tries_under_way(store: Storage, device: str) -> set[tuple[str, ...]]:
    """Each one's date and game, whether it was begun on this device or handed to it."""
    tables = [msgspec.json.decode(it.summary, type=ListedTable) for it in await store.tables_of(device)]
    playing = {it.code: it for it in tables if it.phase == "playing" and not (it.waiting or it.lost)}
    # A listing that 0.1.0+ec73f82 stored doesn't name its day.
    begun = await Earnings(store, device).read(DealBegun) if playing else []
    named = {(it.daily.date, it.game) for it in playing.values() if it.daily and it.daily.first_try}
    return named | {it.key() for it in begun if it.table in playing}
