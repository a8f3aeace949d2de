"""Views as numbers, and numbers as moves: what both toolkits, and agents trained in them, share."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, SupportsIndex

from kingspalace.engine.core.game import Game
from kingspalace.engine.core.move import Move
from kingspalace.engine.core.view import View
from kingspalace.engine.errors import IllegalMove, quote
from kingspalace.engine.rules.rulebook import Rules

DECLINE = "decline"


@dataclass(frozen=True)
class Field:
    """One part of an observation: `rows` rows, each with a count for every label or, with no `labels`, one number."""

    name: str
    most: int
    labels: Sequence[str] = ()
    rows: int = 1

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(length for length in (self.rows, len(self.labels)) if length > 1) or (1,)

    @property
    def size(self) -> int:
        return self.rows * max(1, len(self.labels))


class Encoding:
    """One game's encoding for a number of players. House rules never change it.

    Observations are made from a view alone, so they hold no secret. In them, seats count clockwise from the observer.
    """

    name: ClassVar[str]
    actions: ClassVar[Sequence[str]]
    """What each action does, in words."""
    card_labels: ClassVar[Sequence[str]]
    """Each card's label. Cards that play alike share one."""
    _action_by_code: ClassVar[dict[int, int]]

    def __init__(self, players: int, fields: Sequence[Field]) -> None:
        self.players = players
        self.fields = fields
        self.offsets: dict[str, int] = {}
        self.size = 0
        for field in fields:
            self.offsets[field.name] = self.size
            self.size += field.size
        self._decline = self.actions.index(DECLINE) if DECLINE in self.actions else -1

    def check(self, rules: Rules) -> None:
        """Raise RulesError for house rules that these actions and fields can't hold."""

    def observe(self, view: View) -> bytearray:
        """`size` numbers from 0 to 255, laid out as `fields` says."""
        raise NotImplementedError

    def longest_game(self, game: Game) -> int:
        """A number of actions that no game under these rules exceeds."""
        raise NotImplementedError

    def legal_actions(self, view: View) -> list[int]:
        """What the seat may do, if it is asked now."""
        self.check(view.rules)
        actions = [self._action_by_code[move.code] for move in view.legal_moves]
        return [*actions, self._decline] if self._may_decline(view) else actions

    def mask(self, view: View) -> bytearray:
        """1 for each legal action, and 0 for the rest."""
        mask = bytearray(len(self.actions))
        for action in self.legal_actions(view):
            mask[action] = 1
        return mask

    def move(self, view: View, action: SupportsIndex) -> Move | None:
        """What a bot's `choose` returns for an action: a move, or None to decline."""
        self.check(view.rules)
        number = operator.index(action)
        for move in view.legal_moves:
            if self._action_by_code[move.code] == number:
                return view.least_revealing(move)
        if number == self._decline and self._may_decline(view):
            return None
        meaning = f" ({self.actions[number]})" if 0 <= number < len(self.actions) else ""
        raise IllegalMove("illegal_action", f"Action {quote(number)}{meaning} isn't legal now. See the action mask.")

    def action(self, move: Move | None) -> int:
        """The action for what a bot's `choose` returned."""
        return self._decline if move is None else self._action_by_code[move.code]

    def describe(self, observation: bytearray) -> str:
        """An observation in words, a line for each field."""
        lines = []
        for field in self.fields:
            numbers = observation[self.offsets[field.name] :][: field.size]
            if width := len(field.labels):
                rows = [_as_labels(field.labels, numbers[start:]) for start in range(0, field.size, width)]
                lines.append(f"{field.name}: {' | '.join(rows)}")
            else:
                lines.append(f"{field.name}: {' '.join(map(str, numbers))}")
        return "\n".join(lines)

    def _clockwise(self, view: View) -> list[int]:
        own = view.seat or 0
        return [*range(own, self.players), *range(own)]

    def _may_decline(self, view: View) -> bool:
        if view.seat == view.to_move or self._decline < 0:
            return False
        return not (view.legal_moves and view.legal_moves[0].simultaneous)


def _as_labels(labels: Sequence[str], counts: bytearray) -> str:
    return " ".join(label for label, count in zip(labels, counts, strict=False) for _ in range(count)) or "-"
