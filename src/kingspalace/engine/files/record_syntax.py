"""The text of a record: tags and numbered moves. A line end is only a space, so re-wrapping changes nothing."""

import re
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from kingspalace.engine.errors import RecordError, quoted
from kingspalace.engine.files.lines import at_line, line_at
from kingspalace.engine.text import without_reply_marks
from kingspalace.words import Words, say

SIGN = "Kingspalace"
"""The tag that begins a record."""
WIDTH = 72
LONGEST_TAG = 16_000
"""In letters. A position with three packs takes about 2,000."""

_COLUMN = 24
_LONGEST_MOVE = 200

_STRAIGHT_QUOTES = str.maketrans("“”„", '"""')
_UNCOMMENTED = r"(?im)^(?![> \t]*+#)(.*?)"
_START = re.compile(rf'{_UNCOMMENTED}\[[>\s]*+{SIGN}[>\s]*+"')
_HEADER = re.compile(rf'{_UNCOMMENTED}\[\s*+(?:game|players|seat\d++|rules|first|deck|position)\s*+["{{]')
_RESULT = re.compile(r"\[\s*+result", re.IGNORECASE)
_GAP = re.compile(r"(?:\s+|#.*)*+")
_OPENING = r"\[\s*+([a-z]{1,40}+\s*+[0-9]{0,3})\s*+"
_TAG = re.compile(rf'{_OPENING}(?:"((?:[^"\\]++|\\.)*+)"|(\{{.*?\}}))\s*+\]', re.IGNORECASE | re.DOTALL)
_UNCLOSED_TAG = re.compile(rf'{_OPENING}"[^"\[\]]*+', re.IGNORECASE)
_MOVE = re.compile(r"(\d{1,6})\s*+\.\s*+(\d{1,3})\s*+:((?:\s*+(?!\d++\.|\[|#)\S++)*+)")
_SIGNATURE = re.compile(r"^-- *$", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]{1,6})\}|(.))", re.IGNORECASE)
_FRAGILE_SPACE = re.compile(r"^ | $|(?<= ) ")
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Tag:
    line: int
    name: str
    text: str
    """As it stands in the record, from `text_line` on."""
    text_line: int
    is_json: bool

    @cached_property
    def value(self) -> str:
        text = self.text[:LONGEST_TAG]
        return text if self.is_json else _unescaped(text)


@dataclass(frozen=True)
class NumberedMove:
    line: int
    number: int
    seat: int
    notation: str


def broken(line: int, reason: Words, for_programmers: str = "") -> RecordError:
    return at_line(line, RecordError(reason, for_programmers))


def scan(text: str) -> Iterator[Tag | NumberedMove]:
    """The parts of a record, from its sign to its result, without comments or the message that it came in."""
    text, end = _find_record(text.translate(_STRAIGHT_QUOTES))
    line, start, has_result = 1, 0, bool(_RESULT.search(text, end))
    while True:
        end = _after_gap(text, end)
        line += text.count("\n", start, end)
        start = end
        if found := _TAG.match(text, start):
            group = 2 if found[3] is None else 3
            name, text_line = "".join(found[1].split()).capitalize(), line + text.count("\n", start, found.start(group))
            yield Tag(line, name, found[group], text_line, is_json=group == 3)
            if name == "Result":
                _check_the_rest(text, found.end())
                return
        elif start == len(text) or not has_result:
            sentence = say('The record is cut short: it must end with a result, such as [Result "unfinished"].')
            raise broken(line_at(text, len(text.rstrip())), sentence)
        elif found := _MOVE.match(text, start):
            notation = " ".join(found[3].split())
            if len(notation) > _LONGEST_MOVE:
                raise broken(line, say("Move {number} is far too long to be a move.", number=int(found[1])))
            yield NumberedMove(line, int(found[1]), int(found[2]), notation)
        else:
            raise _unreadable(text, start)
        end = found.end()


def _find_record(text: str) -> tuple[str, int]:
    """The text, without reply marks if the record is quoted, and where in it the record starts."""
    found = _START.search(text)
    if found and found[1].lstrip().startswith(">"):
        text = without_reply_marks(text)
        found = _START.search(text)
    if not text.strip():
        raise broken(1, say('The file is empty. A record starts with [Kingspalace "1"].'))
    if not found:
        line = line_at(text, len(text) - len(text.lstrip()))
        raise broken(line, say('This is not a game record. A record starts with [Kingspalace "1"].'))
    if early := _HEADER.search(text, 0, found.end(1)):
        raise broken(line_at(text, early.end(1)), say('This must come after [Kingspalace "1"], which starts a record.'))
    return text, found.end(1)


def _after_gap(text: str, offset: int) -> int:
    gap = _GAP.match(text, offset)
    assert gap is not None
    return gap.end()


def _check_the_rest(text: str, offset: int) -> None:
    """Refuse more moves or tags after the result, and a second record unless it is below an e-mail's signature."""
    offset = _after_gap(text, offset)
    signature = _SIGNATURE.search(text, offset)
    more = _TAG.match(text, offset) or _MOVE.match(text, offset)
    if more := more or _START.search(text, offset, signature.start() if signature else len(text)):
        sentence = say("Something follows the result. A file holds one game, so take the rest out.")
        raise broken(line_at(text, more.start()), sentence)


def _unreadable(text: str, start: int) -> RecordError:
    if unclosed := _UNCLOSED_TAG.match(text, start):
        sentence = say(
            "{part} should end here, with a quotation mark and a square bracket.", part=quoted(unclosed[1].strip())
        )
        return broken(line_at(text, start + len(unclosed[0].rstrip())), sentence)
    sentence = say('{text} is neither a heading, like [Game "palace"], nor a move, like 7. 0: play 9H')
    return broken(line_at(text, start), sentence.fill(text=quoted(text[start:].partition("\n")[0].strip())))


def tag(name: str, words: str) -> str:
    return _wrapped(f'[{name} "{words}"]', first="")


def text_tag(name: str, text: str) -> str:
    """A tag for anyone's text, with all that an editor or an e-mail might change written as an escape."""
    escaped = "".join(map(_escaped, text))
    return tag(name, _FRAGILE_SPACE.sub(r"\\u{20}", escaped))


def json_tag(name: str, members: Sequence[str]) -> str:
    lines = "\n".join(_wrapped(member + ",", first="  ") for member in members)
    return f"[{name} {{\n{lines.removesuffix(',')}\n}}]"


def move_lines(moves: Sequence[tuple[int, str]]) -> list[str]:
    """Numbered moves, in columns."""
    lines: list[str] = []
    for number, (seat, notation) in enumerate(moves, start=1):
        cell = f"{number}. {seat}: {notation}"
        column = (len(lines[-1]) // _COLUMN + 1) * _COLUMN if lines else WIDTH
        if column + len(cell) > WIDTH:
            lines.append(cell)
        else:
            lines[-1] = lines[-1].ljust(column) + cell
    return lines


def _wrapped(text: str, first: str) -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=first,
        subsequent_indent=first + "  ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    is_safe = (letter.isprintable() or letter in _JOINERS) and ord(letter) not in _STRAIGHT_QUOTES
    return letter if is_safe else f"\\u{{{ord(letter):x}}}"


def _unescaped(value: str) -> str:
    def letter(escape: re.Match[str]) -> str:
        return escape[2] or chr(min(int(escape[1], 16), sys.maxunicode))

    return _ESCAPE.sub(letter, " ".join(value.split()))
