"""Writing the file, and reading it or any that a release wrote. An item that can't be read is counted and left out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from kingspalace.api.saved.kept_records import kept_table
from kingspalace.api.saved.own_tables import loaded_table
from kingspalace.engine.errors import InputError
from kingspalace.engine.files.record import LARGEST_RECORD
from kingspalace.engine.registry import GAMES
from kingspalace.engine.text import text_of
from kingspalace.protocol.progress import MOST_RULE_SETS, Choices, PersonAids, RuleSet
from kingspalace.protocol.tables import FinishedGame
from kingspalace.tables.earned.facts import Fact, as_rows
from kingspalace.tables.earned.registry import read_fact
from kingspalace.tables.faces import COLOURS, FACES
from kingspalace.tables.history_copy import History
from kingspalace.tables.identity import GAME_ID, new_id_for
from kingspalace.tables.limits import MESSAGE_BYTES, UPLOAD_BYTES
from kingspalace.tables.log.entries import Entry
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.storage import OwnGame
from kingspalace.words import say

Item = TypeVar("Item")
Checked = TypeVar("Checked")

FORMAT = 1
# Each value takes far more memory than its text does. The most that a device can load has 3 million.
MOST_COMMAS = 12_000_000


class Finished(Struct):
    ended: Annotated[float, Meta(ge=0, lt=1e10)]
    summary: Raw
    record: Annotated[str, Meta(max_length=LARGEST_RECORD)]


class _File(Struct):
    kingspalace_progress: int = 0
    settings: dict[str, Raw] = {}
    facts: list[Raw] = []
    rule_sets: list[Raw] = []
    aids: list[Raw] = []
    tables: list[Raw] = []
    kept: list[Raw] = []
    finished: list[Raw] = []
    # The site of 0.1.0+ec73f82 saved its store's rows as `games`, and a kept table saved its records alone.
    kingspalace: int = 0
    games: dict[str, str] | int = {}
    head_to_head: list[Raw] | None = None


class Contents(NamedTuple):
    history: History
    choices: Choices
    tables: list[Entry]
    """Each is all of a table."""
    settings: dict[str, Any]
    unreadable: int


def write_file(**parts: Iterable[bytes]) -> bytes:
    """Each part is a list of JSON texts, written one to a line."""
    lists = (b',"%s":[\n%s\n]' % (name.encode(), b",\n".join(items)) for name, items in parts.items())
    return b'{"kingspalace_progress":%d%s}\n' % (FORMAT, b"".join(lists))


def read_file(data: bytes, device: str, name: str) -> Contents:
    """The contents as `device` would have them. Runs in one of the runtime's workers."""
    text, file = _opened(data)
    unreadable = 0

    def checked(check: Callable[[Item], Checked], items: Iterable[Item]) -> list[Checked]:
        nonlocal unreadable
        good = []
        for item in items:
            try:
                good.append(check(item))
            except Exception:
                unreadable += 1
        return good

    rows = file.games if isinstance(file.games, dict) else {}
    facts = checked(_fact, [*file.facts, *(Raw(row) for row in _under("earned/", rows).values())])
    games = checked(lambda it: _game(msgspec.json.decode(it, type=Finished)), file.finished)
    games += checked(lambda id: _game(_finished_in_rows(id, rows)), _under("game/", rows))
    tables = checked(lambda log: loaded_table(log, device), [*([bytes(it)] for it in file.tables), *_logs(rows)])
    kept = [text.encode()] if file.head_to_head is not None else [bytes(it) for it in file.kept]
    tables += checked(lambda it: kept_table(it, device, name), kept)

    settings = dict(checked(lambda it: _setting(*it), file.settings.items()))
    rule_sets = [*file.rule_sets, *map(msgspec.json.encode, _list(settings.pop("rules", None)))]
    aids = checked(lambda it: msgspec.json.decode(it, type=PersonAids), file.aids)
    pairs = _list(settings.pop("aids", None))
    aids += checked(lambda it: msgspec.convert({"name": it[0], "aids": it[1]}, PersonAids), pairs)
    choices = Choices(checked(_rule_set, rule_sets[:MOST_RULE_SETS]), aids)
    unreadable += len(rule_sets[MOST_RULE_SETS:])
    return Contents(History(as_rows(*facts), games), choices, [it for it in tables if it], settings, unreadable)


def _opened(data: bytes) -> tuple[str, _File]:
    try:
        text = text_of(data)
        file = msgspec.json.decode(text, type=_File) if data.count(b",") <= MOST_COMMAS else _File()
    except InputError as error:
        raise Refusal("bad_request", error.words) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        file = _File()
    if not (version := file.kingspalace_progress or file.kingspalace) and file.head_to_head is None:
        raise Refusal("bad_request", say("That isn’t a file that Kings Palace saved, or it is cut short."))
    if version > FORMAT:
        raise Refusal("bad_request", say("That file was saved by a newer version."))
    return text, file


def _setting(name: str, text: Raw) -> tuple[str, Any]:
    if len(text) > UPLOAD_BYTES:
        raise ValueError("too long")
    value = msgspec.json.decode(text)
    # The page sends its likeness whenever it opens a table, so a wrong one would stop all play.
    if name == "likeness" and any(it not in {"face": FACES, "colour": COLOURS}[key] for key, it in value.items()):
        raise ValueError("no such likeness")
    return name, value


def _fact(text: Raw) -> Fact:
    if len(text) > MESSAGE_BYTES:
        raise ValueError("too long")
    return read_fact(text)


def _rule_set(text: Raw | bytes) -> RuleSet:
    rules = msgspec.json.decode(text, type=RuleSet)
    GAMES[rules.game].rulebook.combine(rules.options)
    if not rules.name.strip():
        raise ValueError("no name")
    return rules


def _game(saved: Finished) -> OwnGame:
    """Replaying years of records would take a browser a minute, so a record is checked only when it is reviewed."""
    game = msgspec.json.decode(saved.summary, type=FinishedGame)
    seats, result, match = set(range(len(game.names))), game.result, game.match
    by_seat = [result.places, result.points, *([match.scores, match.places] if match else [])]
    if (
        len(saved.summary) > MESSAGE_BYTES
        or not (game.game in GAMES and GAME_ID.fullmatch(game.id) and saved.record.startswith("[Kingspalace "))
        or any(len(it) != len(seats) for it in by_seat)
        or not (game.seats and seats >= {*game.seats, *result.winners, *(match.winners if match else [])})
    ):
        raise ValueError("not a finished game")
    # The earliest summaries don't say whether a game was practice.
    game = replace(game, id=new_id_for(game.id), practice=game.practice or "\n[Position {" in saved.record)
    return OwnGame(game.id, msgspec.json.encode(game), saved.ended, saved.record.encode())


def _finished_in_rows(id: str, rows: Mapping[str, str]) -> Finished:
    stored = msgspec.json.decode(rows[f"game/{id}"])
    [summary] = stored["listing"].values()
    return msgspec.convert({"ended": stored["at"], "summary": Raw(summary), "record": rows[f"record/{id}"]}, Finished)


def _logs(rows: Mapping[str, str]) -> Iterable[list[bytes]]:
    logs = defaultdict(list)
    for key, entry in sorted(_under("log/", rows).items()):
        logs[key.partition("/")[0]].append(entry.encode())
    return logs.values()


def _under(prefix: str, rows: Mapping[str, str]) -> dict[str, str]:
    return {key.removeprefix(prefix): value for key, value in rows.items() if key.startswith(prefix)}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
