"""Finds the rules that the lab can't measure, by playing the same deals with and without each."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from kingspalace.bots.policy import play_on
from kingspalace.bots.registry import GAME_BOTS
from kingspalace.engine.core.kind import GameKind
from kingspalace.engine.core.rng import Rng
from kingspalace.engine.errors import RulesError
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.lab.house_rules.experiment import USUAL_LEVEL
from kingspalace.words import Words

_DEALS = 200
_FEWEST_CHANGED = 6
"""Bots that are going round in circles move at random, and so use any rule now and then by accident."""


@dataclass(frozen=True)
class Unmeasured:
    option: str
    label: Words
    why: Literal["unused", "match"]


def unmeasured_rules(kind: GameKind, players: int, rules: Rules) -> tuple[list[Unmeasured], bool]:
    """The house rules that leave the bots' games as they were, and whether any other is in force."""
    found, any_measured = [], False
    for option in kind.rulebook.options:
        try:
            without = kind.resolve([rules, {option.name: option.default}], players)
        except RulesError:  # Another rule needs this option, so the two are measured together.
            any_measured = True
            continue
        if without == rules:
            continue
        if _games_differ(kind, players, rules, without):
            any_measured = True
        else:
            why: Literal["unused", "match"] = "match" if _matches_differ(kind, rules, without) else "unused"
            found.append(Unmeasured(option.name, option.label, why))
    return found, any_measured


def without_unmeasured(kind: GameKind, players: int, rules: Rules, unmeasured: list[Unmeasured]) -> Rules:
    """The rules to measure. The weaker bots blunder into rules that the others never use, which would skew skill."""
    names = {it.option for it in unmeasured}
    usual = {option.name: option.default for option in kind.rulebook.options if option.name in names}
    with suppress(RulesError):
        without = kind.resolve([rules, usual], players)
        if without == rules or not _games_differ(kind, players, rules, without):
            return without
    return rules


def _games_differ(kind: GameKind, players: int, rules: Rules, others: Rules) -> bool:
    pairs = zip(_outcomes(kind, players, rules), _outcomes(kind, players, others), strict=True)
    changed = (one for one, other in pairs if one != other)
    return len(list(islice(changed, _FEWEST_CHANGED))) == _FEWEST_CHANGED


def _outcomes(kind: GameKind, players: int, rules: Rules) -> Iterator[object]:
    state = kind.factory(rules, players)().state.blank()
    policies = [GAME_BOTS[kind.name].policies[USUAL_LEVEL]] * players
    for deal in range(_DEALS):
        rng = Rng(deal)
        state.deal_shuffled(rng, 0)
        moves = play_on(state, policies, rng)
        yield moves, [(state.cards_left(seat), state.place(seat)) for seat in range(players)]


def _matches_differ(kind: GameKind, rules: Rules, others: Rules) -> bool:
    one, other = kind.scoring(rules), kind.scoring(others)
    return (type(one), one.target) != (type(other), other.target)
