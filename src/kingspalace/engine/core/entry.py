"""A real table, as one of its players taps it in: what to ask next, and what is still true on the next turn.

The values are plain JSON, which the player's device stores. A card is its rank and, where that matters, R or B.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kingspalace.engine.core.game import Game
from kingspalace.engine.core.kind import GameKind
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.seen import Place, SeenError
from kingspalace.engine.core.view import View
from kingspalace.engine.errors import InputError
from kingspalace.engine.rules.rulebook import RuleSpec
from kingspalace.words import Words, say

_CARD = re.compile(r"(?:10|[2-9JQKAX])[RB]?")
_FIRST_FIELD = "hand"


@dataclass(frozen=True)
class Field:
    key: str
    kind: Literal["cards", "pile", "count", "switch"]
    label: Words
    prompt: Words = ""
    place: Place | None = None
    """The part of what is seen that it fills."""
    answers: tuple[Words, ...] = ()
    """To a switch's prompt: for off, and for on."""
    grows: bool = False
    """Whether tapped cards join those of an earlier turn. Otherwise they replace them."""
    is_full: bool = False
    is_last: bool = False
    """Whether nothing more is to be asked once it is full."""
    is_needed: bool = False
    is_skipped: bool = False


@dataclass(frozen=True)
class Section:
    fields: list[Field]
    title: Words = ""
    is_folded: bool = False


class Entry(ABC):
    """A field is `checked` once the player has entered or passed it in this turn. Until then it may be out of date."""

    def __init__(self, kind: GameKind, rules: RuleSpec, values: Mapping[str, Any], field: str | None = None) -> None:
        self.kind = kind
        self.rules = kind.rulebook.combine(rules)
        self.values = dict(values)
        self.problem: Words = ""
        self.is_ready = False
        """Whether the last step asked for advice, and the table is whole and possible."""
        self._active = field

    @abstractmethod
    def keys(self) -> list[str]:
        """The cards on the keypad."""

    @abstractmethod
    def sections(self) -> list[Section]: ...

    @abstractmethod
    def seen(self) -> dict[str, Any]:
        """The game's own keys of what `partial_view` takes."""

    @abstractmethod
    def carry(self, move: Move, game: Game) -> None:
        """Take what the player's move has changed from `game`, in which it has been made. Hidden cards are made up."""

    @staticmethod
    @abstractmethod
    def picture(view: View, offer: Mapping[str, Any]) -> list[list[str]]:
        """The cards that move, and any pile that they go on."""

    # What has been entered.

    def cards(self, key: str) -> list[str]:
        return [it for it in self._texts(key) if _CARD.fullmatch(it)]

    def count(self, key: str) -> int | None:
        value = self.values.get(key)
        return value if type(value) is int else None

    def is_on(self, key: str) -> bool:
        return self.values.get(key) is True

    def is_blank(self, key: str) -> bool:
        return not (self.cards(key) or isinstance(self.values.get(key), int))

    def is_checked(self, key: str) -> bool:
        return key in self._texts("checked")

    def is_stale(self, key: str) -> bool:
        return not (self.is_blank(key) or self.is_checked(key))

    def _texts(self, key: str) -> list[str]:
        value = self.values.get(key)
        return [it for it in value if isinstance(it, str)] if isinstance(value, list) else []

    @property
    def opponents(self) -> range:
        """Their seats."""
        return range(1, min(max(self.count("opponents") or 1, 1), self.kind.max_players - 1) + 1)

    def fields(self) -> list[Field]:
        return [field for section in self.sections() for field in section.fields]

    @property
    def active(self) -> Field:
        fields = self.fields()
        return next((it for it in fields if it.key == self._active), fields[0])

    def _around_active(self) -> tuple[list[Field], list[Field]]:
        fields = self.fields()
        place = [it.key for it in fields].index(self.active.key)
        return fields[:place], fields[place + 1 :]

    def to_check(self) -> list[Field]:
        return [it for it in self.fields() if not (it.is_skipped or self.is_checked(it.key))]

    def view(self) -> View:
        players = 1 + len(self.opponents)
        return self.kind.read_seen(self.seen(), self.kind.resolve(self.rules, players), players)

    def hand_field(self, prompt: Words, later_prompt: Words, size: int | None = None) -> Field:
        """`size` is how many cards the hand must come to, if nothing else has changed."""
        is_topped_up = self.is_on("carried") or self.is_stale("hand")
        is_full = size is not None and len(self.cards("hand")) >= size
        label, asked = say("Your hand"), later_prompt if is_topped_up else prompt
        return Field("hand", "cards", label, asked, Place("hand"), grows=True, is_full=is_full, is_last=True)

    def hand_count_field(self, seat: int, label: Words) -> Field:
        # The question about opponent 1 also shows how opponents are numbered.
        prompt = say("How many cards does opponent {number} hold?", number=seat)
        if seat == 1 and not self.is_on("reversed"):
            prompt = say("How many cards does the player after you hold?")
        return Field(f"hand{seat}", "count", label, prompt, Place("hand", seat), is_needed=True)

    # The player's steps.

    def select(self, key: str) -> None:
        self._active = key
        if self.active.kind == "pile":
            # Any pile may have been moved and its place refilled, so new cards never join its old ones.
            self.uncheck(key)

    def put(self, key: str, value: object) -> None:
        self.values[key] = value
        self.check(key)

    def tap(self, pressed: str | int) -> None:
        field = self.active
        takes_cards = field.kind in ("cards", "pile")
        is_added = field.grows or (self.is_checked(field.key) and not field.is_full)
        self.put(field.key, [*(self.cards(field.key) if is_added else []), str(pressed)] if takes_cards else pressed)
        if self.active.is_full and field.is_last:
            self.ask()
        elif self.active.is_full or not takes_cards:
            self.go_on()

    def take_out(self, card: str) -> None:
        self.put(self.active.key, without(self.cards(self.active.key), [card]))

    def delete(self) -> None:
        """Takes out the last card, or all that is out of date. From a blank field, it goes back."""
        field = self.active
        if not self.is_blank(field.key):
            cards = self.cards(field.key) if field.grows or self.is_checked(field.key) else []
            self.put(field.key, cards[:-1] or None)
        elif earlier := [it for it in self._around_active()[0] if not self.is_blank(it.key)]:
            self._active = earlier[-1].key

    def go_on(self) -> None:
        self.check(self.active.key)
        if later := [it for it in self._around_active()[1] if not it.is_skipped]:
            self.select(later[0].key)
        else:
            self.ask()

    def ask(self) -> None:
        """Get ready for advice, or go to the field that stands in its way."""
        self.check(self.active.key)
        if unanswered := self._unanswered():
            self.select(unanswered[0].key)
            self.problem = unanswered[0].prompt
            return
        try:
            self.view()
        except InputError as error:
            place = error.place if isinstance(error, SeenError) else None
            self.select(next((it.key for it in self.fields() if place and it.place == place), self.active.key))
            self.problem = error.words
        else:
            self.check(*(it.key for it in self.fields()))
            self.is_ready = True

    def _unanswered(self) -> list[Field]:
        """On a first turn, what was left blank is empty. Later, it may have been filled since."""
        unchecked = self.to_check()
        if self.is_on("carried") and unchecked:
            return unchecked
        asked = [*unchecked, *(it for it in self.fields() if it.kind == "count" and self.is_blank(it.key))]
        return [it for it in asked if it.is_needed or self.is_stale(it.key)]

    def play(self, notation: str) -> None:
        """The player has made this move on the real table."""
        view = self.view()
        game = view.game_with(view.unseen_cards())
        game.play(0, notation)
        self._active, self.values["carried"] = _FIRST_FIELD, True
        self.carry(game.history[-1][1], game)
        if self.is_checked(_FIRST_FIELD):
            self.ask()

    def clear(self) -> None:
        """All but the number of opponents, since the same people usually play the next game."""
        self.values, self._active = {"opponents": len(self.opponents)}, _FIRST_FIELD

    def uncheck(self, key: str) -> None:
        self.values["checked"] = [it for it in self._texts("checked") if it != key]

    def check(self, *keys: str) -> None:
        self.values["checked"] = list(dict.fromkeys([*self._texts("checked"), *keys]))


def without(cards: list[str], gone: list[str]) -> list[str]:
    """Less one copy of each card in `gone`."""
    rest = cards.copy()
    for card in gone:
        if card in rest:
            rest.remove(card)
    return rest
