"""The tags before a record's moves: the game, the seats, the rules and the deal."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager

from kingspalace.engine.core.game import Game
from kingspalace.engine.core.kind import GameKind
from kingspalace.engine.errors import PositionError, RecordError, RulesError, nearest, quote, quoted
from kingspalace.engine.files.lines import line_at
from kingspalace.engine.files.record_syntax import LONGEST_TAG, SIGN, Tag, broken
from kingspalace.engine.registry import find_game, from_position, new_game
from kingspalace.engine.rules.options import whole_number
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.engine.text import shown_name
from kingspalace.words import say

_MOST_RULES = 200
_MOST_BRACKETS = 100
_TAGS = ("Game", "Players", "Rules", "First", "Deck", "Position")
_SEAT_TAG = re.compile(r"Seat[0-9]+")
_WORD = re.compile(r'[^\s",:\[\]{}]+')


class Header:
    def __init__(self, line: int) -> None:
        self._line = line
        self._tags: dict[str, Tag] = {}

    def add(self, new: Tag) -> None:
        if new.name in self._tags or new.name == SIGN:
            raise broken(new.line, say("{part} appears twice. Take one out.", part=quoted(new.name)))
        if new.name not in _TAGS and not _SEAT_TAG.fullmatch(new.name):
            match = nearest(new.name, [*_TAGS, "Seat0", "Result"])
            guess = say("{part} is no part of a record. Did you mean {match}?", match=quoted(match))
            sentence = guess if match else say("{part} is no part of a record. Take it out.")
            raise broken(new.line, sentence.fill(part=quoted(new.name)))
        # A player's name is cut rather than refused, since the first release wrote names of any length.
        if new.name in _TAGS and len(new.text) > LONGEST_TAG:
            raise _too_long(new)
        self._tags[new.name] = new
        self._line = new.line

    def names(self, players: int) -> list[str]:
        names = {f"Seat{seat}": f"Seat {seat}" for seat in range(players)}
        for it in self._tags.values():
            if it.name in names:
                names[it.name] = shown_name(it.value)
            elif it.name not in _TAGS:
                sentence = say("There is no {seat}: the seats are 0 to {last}.", seat=it.name, last=players - 1)
                raise broken(it.line, sentence)
        return list(names.values())

    def start(self) -> Game:
        with _blaming(stated := self._needed("Game")):
            kind = find_game(stated.value)
        with _blaming(stated := self._needed("Players")):
            players = kind.check_players(stated.value)
        rules = _rules_in(self._needed("Rules"), kind, players)
        if "Position" in self._tags:
            return self._lay_out(kind.name, players, rules)
        first = whole_number((stated := self._needed("First")).value)
        if first is None or not 0 <= first < players:
            sentence = say("The seat that begins must be from 0 to {last}, not {given}.")
            raise broken(stated.line, sentence.fill(last=players - 1, given=quoted(stated.value)))
        with _blaming(stated := self._needed("Deck")):
            return new_game(kind.name, players, rules, deck=stated.value.split(), first=first)

    def _lay_out(self, name: str, players: int, rules: Rules) -> Game:
        stated = self._tags["Position"]
        for clash in sorted(self._tags.keys() & {"Deck", "First"}):
            sentence = say('A record with a "Position" has no {part}. Take one out.', part=quoted(clash))
            raise broken(self._tags[clash].line, sentence)
        # Limiting the brackets limits how deeply the JSON can nest.
        if stated.value.count("[") + stated.value.count("{") > _MOST_BRACKETS:
            raise _too_long(stated)
        try:
            position = json.loads(stated.value.lower())
        except ValueError as error:
            below = error.lineno - 1 if isinstance(error, json.JSONDecodeError) else 0
            sentence = say("The position can't be read. Check its commas, brackets and quotation marks.")
            raise broken(stated.text_line + below, sentence) from None
        with _blaming(stated):
            game = from_position(position | {"game": name, "rules": rules} if isinstance(position, dict) else position)
        if game.players != players:
            sentence = say("The position is for {hands} players, but the record is for {players}.")
            raise broken(stated.line, sentence.fill(hands=game.players, players=players))
        return game

    def _needed(self, name: str) -> Tag:
        if name not in self._tags:
            raise broken(self._line, say("{part} is missing. It must come before the moves.", part=quoted(name)))
        return self._tags[name]


def _too_long(tag: Tag) -> RecordError:
    return broken(tag.line, say("{part} holds far more than any game needs.", part=quoted(tag.name)))


@contextmanager
def _blaming(tag: Tag) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise broken(tag.line, error.words, str(error)) from None
    except PositionError as error:
        raise _bad_deal(tag, error) from None


def _bad_deal(tag: Tag, error: PositionError) -> RecordError:
    """The engine's complaint is for programmers. The card or key that it names first shows where the fault lies."""
    places = {quote(word[0]).strip('"').lower(): word for word in _WORD.finditer(tag.text)}
    for named in _WORD.findall(str(error).partition(". ")[0].lower()):
        if word := places.get(named):
            sentence = say("The cards can't be dealt as the record says. Look at {text}.", text=quoted(word[0]))
            return broken(tag.text_line + line_at(tag.text, word.start()) - 1, sentence, str(error))
    return broken(tag.line, say("The cards can't be dealt as the record says. Is one missing?"), str(error))


def _rules_in(tag: Tag, kind: GameKind, players: int) -> Rules:
    if len(_read_rules(tag.value)) > _MOST_RULES:
        raise _too_long(tag)
    try:
        return kind.resolve(_read_rules(tag.value), players)
    except RulesError as error:
        raise broken(_line_of(error, tag, kind), error.words, str(error)) from None


def _line_of(error: RulesError, tag: Tag, kind: GameKind) -> int:
    """The line of the tag at which its rules first give this error."""

    def has_the_fault(lines: int) -> bool:
        try:
            kind.rulebook.combine(_read_rules(" ".join(tag.text.split("\n")[:lines])))
        except RulesError as so_far:
            return str(so_far) == str(error)
        return False

    lines = range(1, tag.text.count("\n") + 2)
    found = bisect_left(lines, True, key=has_the_fault)
    return tag.text_line + found if found < len(lines) else tag.line


def _read_rules(text: str) -> list[str | dict[str, str]]:
    """Each word is option=value, or else a preset or a named variant."""
    words = re.sub(r" ?([=,]) ?", r"\1", " ".join(text.split())).split()
    return [dict([word.split("=", 1)]) if "=" in word else word for word in words]
