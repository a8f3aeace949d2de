"""Reading a line of input, without stopping the table."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from kingspalace.engine.text import text_of, tidied
from kingspalace.terminal.concurrency import in_a_thread

_LONGEST_LINE = 1000
_BYTES_A_READ = 1 << 20


def ask(question: str) -> str | None:
    """None at the end of input."""
    print(question, flush=True)
    return next(_lines_of(sys.stdin), None)


async def read_line() -> str | None:
    """None at the end of input."""
    return await in_a_thread(lambda: next(_lines_of(sys.stdin), None))


@cache
def _lines_of(stream: Any) -> Iterator[str]:
    """Each read gives one line from a keyboard, or a whole file, since only a file's start marks its encoding."""
    with suppress(OSError):
        # A thread that waits in a buffered read holds a lock that Python needs in order to exit.
        while stream and (data := stream.buffer.raw.read(_BYTES_A_READ)):
            if not data.rstrip(b"\0").endswith(b"\n"):
                data += stream.buffer.raw.readline()
            yield from (line[:_LONGEST_LINE].strip() for line in tidied(text_of(data)).splitlines())
