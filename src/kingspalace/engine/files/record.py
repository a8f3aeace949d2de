"""A game as text, and back."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from kingspalace.engine.core.game import Game
from kingspalace.engine.errors import IllegalMove, RecordError, quote, quoted
from kingspalace.engine.files.record_header import Header
from kingspalace.engine.files.record_syntax import (
    SIGN,
    NumberedMove,
    Tag,
    broken,
    json_tag,
    move_lines,
    scan,
    tag,
    text_tag,
)
from kingspalace.engine.text import text_of, tidied
from kingspalace.words import say

FORMAT = 1
LARGEST_RECORD = 2 * 1024 * 1024


@dataclass(frozen=True)
class Record:
    game: Game
    names: list[str]
    """One for each seat: "Seat 0" and so on, where the record gives none."""


def to_record(game: Game, names: Sequence[str] | None = None) -> str:
    """A game, over or not, as text that `from_record` replays exactly. It holds the deal, so it shows every card."""
    if names is not None and (isinstance(names, str) or len(names) != game.players):
        raise RecordError(f"names must be a list of {game.players} names, one for each seat.")
    start = game.start()
    lines = [tag(SIGN, str(FORMAT)), tag("Game", game.name), tag("Players", str(game.players))]
    lines += [text_tag(f"Seat{seat}", str(name)) for seat, name in enumerate(() if names is None else names)]
    lines.append(tag("Rules", " ".join(f"{option}={_spell(value)}" for option, value in game.rules.items())))
    if "position" in start:
        table = {key: value for key, value in start["position"].items() if key not in ("game", "rules")}
        lines.append(json_tag("Position", [f'"{key}": {json.dumps(value)}' for key, value in table.items()]))
    else:
        lines += [tag("First", str(start["first"])), tag("Deck", " ".join(start["deck"]))]
    moves = move_lines([(seat, str(move)) for seat, move in game.history])
    return "\n\n".join("\n".join(part) for part in (lines, moves, [tag("Result", _outcome(game))]) if part) + "\n"


def from_record(text_or_bytes: str | bytes) -> Game:
    """The game in a record. A broken one raises RecordError, which names the line and the reason."""
    return read_record(text_or_bytes).game


def read_record(data: str | bytes) -> Record:
    """The game in a record, and its players' names."""
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"A record is text or bytes, not {quote(data)}. To open a file, pass path.read_bytes().")
    if len(data) > LARGEST_RECORD:
        raise RecordError(say("This is too large for a record: the limit is {size} MB.", size=LARGEST_RECORD >> 20))
    parts = scan(tidied(text_of(data, RecordError)))
    header = Header(_read_sign(next(parts)).line)
    game, numbers = None, count(1)
    for part in parts:
        if isinstance(part, NumberedMove):
            game = game or header.start()
            _play(game, part, next(numbers))
        elif part.name == "Result":
            game = game or header.start()
            _check_result(game, part)
        elif game:
            raise broken(part.line, say("{part} must come before the moves.", part=quoted(part.name)))
        else:
            header.add(part)
    assert game is not None  # The last part is the result.
    return Record(game, header.names(game.players))


def _spell(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value) or "none"
    return "auto" if value is None else str(value).lower()


def _outcome(game: Game) -> str:
    if game.result is None:
        return "unfinished"
    result = game.result.to_dict()
    figures = [" ".join([key, *map(str, result[key])]) for key in ("winners", "places", "points")]
    return "; ".join([result["reason"], *figures])


def _read_sign(sign: Tag | NumberedMove) -> Tag:
    assert isinstance(sign, Tag)
    if sign.value != str(FORMAT):
        sentence = say("This record has format {found}, not {known}. Upgrade kingspalace to read it.")
        raise broken(sign.line, sentence.fill(found=quoted(sign.value), known=FORMAT))
    return sign


def _play(game: Game, move: NumberedMove, expected: int) -> None:
    if move.number != expected:
        sentence = say("Move {expected} should come here, not move {found}. Is a line lost or doubled?")
        raise broken(move.line, sentence.fill(expected=expected, found=move.number))
    try:
        game.play(move.seat, move.notation)
    except IllegalMove as error:
        sentence = say("Move {number}, by seat {seat}, can't be played. {reason}", number=move.number, seat=move.seat)
        raise broken(move.line, sentence.fill(reason=error.words), str(sentence.fill(reason=error))) from None


def _check_result(game: Game, stated: Tag) -> None:
    if stated.value.lower().split() != _outcome(game).split():
        sentence = say("The moves lead to another result than the one written here. It should read: {result}")
        raise broken(stated.line, sentence.fill(result=f'[Result "{_outcome(game)}"]'))
