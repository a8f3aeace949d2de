"""All of a device's facts as a file, which any runtime can load."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from kingspalace.engine.errors import InputError
from kingspalace.engine.text import text_of
from kingspalace.tables.earned.facts import as_rows
from kingspalace.tables.earned.registry import read_fact
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say

FORMAT = 1
LARGEST_FACT = 16 * 1024


class _File(msgspec.Struct):
    """A file of progress; or the static site's file of everything, which has the facts among its `games`."""

    kingspalace_progress: int = 0
    facts: list[msgspec.Raw] = []
    kingspalace: int = 0
    games: dict[str, str] = {}


def write_file(facts: Iterable[bytes]) -> bytes:
    return b'{"kingspalace_progress":%d,"facts":[\n%s\n]}\n' % (FORMAT, b",\n".join(facts))


def read_file(data: bytes) -> tuple[dict[str, bytes], int]:
    """The facts in a progress file, by their keys; and how many of its items were not facts."""
    try:
        file = msgspec.json.decode(text_of(data), type=_File)
    except InputError as error:
        raise Refusal("bad_request", error.words) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        file = _File()
    if not (version := file.kingspalace_progress or file.kingspalace):
        raise Refusal("bad_request", say("That isn’t a file of progress, or it is cut short."))
    if version > FORMAT:
        raise Refusal("bad_request", say("That file was saved by a newer version."))
    return checked_rows(file.facts or [row for key, row in file.games.items() if key.startswith("earned/")])


def checked_rows(texts: list[msgspec.Raw] | list[str]) -> tuple[dict[str, bytes], int]:
    """The facts among some JSON texts, by their keys; and how many of the texts were not facts."""
    facts = []
    for text in texts:
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            if len(text) <= LARGEST_FACT:
                facts.append(read_fact(text))
    return as_rows(*facts), len(texts) - len(facts)
