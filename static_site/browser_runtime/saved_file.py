"""Loading a file of everything that a browser had stored. It adds to what is here, and takes nothing away."""

from collections import defaultdict
from itertools import batched
from typing import Any

import msgspec

from browser_runtime.store import EARNED, BrowserStore, StoredGame, game_rows, table_rows
from kingspalace import from_record
from kingspalace.api.routes.finished import GAME_ID
from kingspalace.engine.errors import InputError
from kingspalace.engine.text import text_of
from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.earned.progress_file import checked_rows
from kingspalace.tables.hall import Hall
from kingspalace.tables.identity import new_code, read_code
from kingspalace.tables.log.listings import table_listing
from kingspalace.tables.log.state import replay
from kingspalace.tables.log.upgrade import read_entry
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.storage import StoreError
from kingspalace.words import say

Log = list[bytes]

# As in page/saved-file.js, which writes the file.
FORMAT = 1
# Each commit waits for the disk. Between commits, the worker answers the page.
GAMES_A_COMMIT = 100


class SavedFile(msgspec.Struct):
    kingspalace: int = 0
    settings: dict[str, Any] = {}
    games: dict[str, str] = {}
    kingspalace_progress: int = 0


class Places(msgspec.Struct):
    places: list[int]
    winners: list[int]


class GameSummary(msgspec.Struct):
    """What the list of finished games can't do without."""

    game: str
    names: list[str]
    seats: list[int]
    result: Places


class Loaded(msgspec.Struct):
    settings: dict[str, Any]
    """For the page to merge with its own."""
    earned: int = 0
    added: int = 0
    """Tables and finished games."""
    unreadable: int = 0


async def load(hall: Hall, store: BrowserStore, device: str, name: str, data: bytes) -> Loaded | None:
    """Returns None for a file of progress, which has a route of its own."""
    if (file := _read(name, data)).kingspalace_progress:
        return None
    facts, unreadable = checked_rows(list(_under(EARNED, file.games).values()))
    loaded = Loaded(file.settings, await Earnings(store, device).add_rows(facts), unreadable=unreadable)
    try:
        await _add_tables(store, file.games, loaded)
        await _add_games(store, file.games, loaded)
    finally:
        hall.missed()
    return loaded


def _read(name: str, data: bytes) -> SavedFile:
    try:
        file = msgspec.json.decode(text_of(data), type=SavedFile)
    except InputError as error:
        raise Refusal("bad_request", error.words) from None
    except (msgspec.DecodeError, RecursionError):
        file = SavedFile()
    if file.kingspalace > FORMAT:
        raise Refusal("bad_request", say("{file} was saved by a newer version of this site.", file=name))
    if not (file.kingspalace or file.kingspalace_progress):
        raise Refusal("bad_request", say("{file} isn’t a file that this site saved, or it is cut short.", file=name))
    return file


async def _add_tables(store: BrowserStore, rows: dict[str, str], loaded: Loaded) -> None:
    here = _logs(await store.rows("log/"))
    for code, log in _logs(_under("log/", rows)).items():
        try:
            loaded.added += await _add_table(store, here, code, log, rows)
        except StoreError:
            raise
        except Exception:
            loaded.unreadable += 1


async def _add_games(store: BrowserStore, rows: dict[str, str], loaded: Loaded) -> None:
    new = _under("game/", rows).keys() - (await store.rows("game/")).keys()
    for ids in batched(sorted(new), GAMES_A_COMMIT, strict=False):
        checked: dict[str, str | None] = {}
        for id in ids:
            try:
                checked |= _checked_game(id, rows)
                loaded.added += 1
            except Exception:
                loaded.unreadable += 1
        await store.commit(checked)


async def _add_table(store: BrowserStore, here: dict[str, Log], code: str, log: Log, rows: dict[str, str]) -> bool:
    if any(it[: len(log)] == log for it in here.values()):
        return False
    state, at = replay([read_entry(entry) for entry in log]), float(rows[f"changed/{code}"])
    if read_code(code) != code or not 0 <= at < 2**40:
        raise ValueError(code)
    have = len(here.get(code, []))
    if log[:have] != here.get(code, []):
        # It was played on differently here, so both are kept.
        code, have = new_code(), 0
    return await store.extend(code, have, table_rows(code, have, log[have:], table_listing(code, state), at))


def _checked_game(id: str, rows: dict[str, str]) -> dict[str, str | None]:
    stored, record = msgspec.json.decode(rows[f"game/{id}"], type=StoredGame), rows[f"record/{id}"]
    game = from_record(record)
    for text in stored.listing.values():
        summary = msgspec.json.decode(text, type=GameSummary)
        seats = range(game.players)
        if not GAME_ID.fullmatch(id) or len(summary.result.places) != len(seats) or set(summary.seats) - set(seats):
            raise ValueError(id)
    return game_rows(id, stored, record.encode())


def _under(prefix: str, rows: dict[str, str]) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in rows.items() if key.startswith(prefix)}


def _logs(entries: dict[str, str]) -> dict[str, Log]:
    logs: dict[str, Log] = defaultdict(list)
    for key in sorted(entries):
        logs[key.partition("/")[0]].append(entries[key].encode())
    return dict(logs)
