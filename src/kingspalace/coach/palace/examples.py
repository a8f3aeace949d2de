"""Palace's house rules, shown with cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kingspalace.coach.example import NAMES, Example, demonstrate
from kingspalace.engine.cards import JOKER_RANK, RANK_NAMES
from kingspalace.engine.palace.options import RULEBOOK
from kingspalace.engine.registry import from_position

_STANDARD = RULEBOOK.combine(None)
_RANKS = RANK_NAMES[:JOKER_RANK]


def example(option: str, rules: Mapping[str, Any]) -> Example:
    table = _Table(rules)
    low, middle, high = table.plain("4"), table.plain("9"), table.plain("K")
    match option:
        case "reset" | "transparent":
            return table.play([high + "D"], table.cards(table.rank_with(option), 1))
        case "burn" | "lower" | "skip" | "reverse":
            return table.lead(table.rank_with(option), 1)
        case "burn_on":
            lower = [rank for rank in rules["lower"] if rank in _RANKS and rules["burn_on"] == "not_lower"]
            return table.play([(lower[0] if lower else high) + "D"], table.cards(table.rank_with("burn"), 1))
        case "after_burn":
            return table.lead(table.rank_with("burn"), 1)
        case "powers_stack":
            return table.lead(table.rank_with("skip" if rules["skip"] else "reverse"), 2)
        case "four_burns":
            return table.play([middle + "C", middle + "D"], table.cards(middle, 2))
        case "out_of_turn_fours":
            return table.play([middle + "C", middle + "D"], table.cards(middle, 2), to_move=2)
        case "redraws":
            groups = {"You play": [middle + "H"], "You draw": [middle + "C"]}
            return table.attempt(f"play {middle}H", groups, hand=[middle + "H"], stock=[middle + "C"])
        case "voluntary_pickup":
            groups = {"Pile": [low + "D"], "You keep": [high + "H"]}
            return table.attempt("pickup", groups, hand=[high + "H"], pile=[low + "D"])
        case "try_stock":
            groups = {"Pile": [middle + "D"], "Your card": [low + "H"], "From the stock": [high + "C"]}
            return table.attempt("try", groups, hand=[low + "H"], pile=[middle + "D"], stock=[high + "C"])
        case "face_up_fail":
            groups = {"Pile": [high + "D"], "Face up": [low + "H", middle + "S"]}
            return table.attempt(f"pickup {low}H", groups, face_up=groups["Face up"], pile=groups["Pile"])
    return _picture(option, rules, low)


def _picture(option: str, rules: Mapping[str, Any], low: str) -> Example:
    """The rules of the deal and the end, which no single move shows."""
    match option:
        case "jokers":
            return Example({"In each pack": ["X"] * rules["jokers"]})
        case "hand_size":
            return Example({"Your hand": ["3C", "6H", "9S", "JD", "AC"][: rules["hand_size"]]})
        case "setup":
            return Example({"Face down": [None] * 3, "Face up, as dealt": ["4D", "9S", "KH"]})
        case "start":
            return Example({"Stock": [None], "The first card led": [low + "C"]})
    return Example({"The loser is left with cards": ["4D", "6S", None]})


class _Table:
    """Four seats under the rules in force, where the learner tries one move."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._rules = rules
        self._special = RULEBOOK.badges(rules)

    def plain(self, wanted: str) -> str:
        """The nearest rank with no power, if there is one."""
        return min(_RANKS, key=lambda rank: (rank in self._special, abs(_RANKS.index(rank) - _RANKS.index(wanted))))

    def rank_with(self, power: str) -> str:
        """The rank that makes this power unusual, by having it or by having lost it."""
        now = [rank for rank in self._rules[power] if rank in _RANKS or self._rules["jokers"]]
        gained = [rank for rank in now if rank not in _STANDARD[power]]
        lost = [rank for rank in _STANDARD[power] if rank not in now]
        return str((gained + lost + now + [self.plain("8")])[0])

    def cards(self, rank: str, count: int) -> list[str]:
        return [rank + suit for suit in "HS"[:count]] if rank in _RANKS else [rank]

    def lead(self, rank: str, count: int) -> Example:
        """Play on a card that this rank can go on."""
        below = [it for it in _RANKS[: RANK_NAMES.index(rank)] if it not in self._special]
        return self.play([it + "D" for it in below[-2:]], self.cards(rank, count))

    def play(self, pile: list[str], cards: list[str], to_move: int = 0) -> Example:
        groups = {"Pile": pile, "You play" if to_move == 0 else "You jump in": cards}
        shown = {caption: cards for caption, cards in groups.items() if cards}
        return self.attempt(f"play {' '.join(cards)}", shown, hand=cards, pile=pile, to_move=to_move)

    def attempt(
        self,
        move: str,
        groups: Mapping[str, Sequence[str]],
        *,
        hand: Sequence[str] = (),
        face_up: Sequence[str] = (),
        pile: Sequence[str] = (),
        stock: Sequence[str] = (),
        to_move: int = 0,
    ) -> Example:
        used = {*hand, *face_up, *pile, *stock}
        spare = [rank + "C" for rank in _RANKS if rank + "C" not in used]
        others: list[list[str]] = [[]] * (len(NAMES) - 1)
        position = {"game": "palace", "rules": self._rules, "pile": pile, "stock": stock, "to_move": to_move}
        position |= {"hands": [hand, *others], "face_up": [face_up, *others]}
        game = from_position(position | {"face_down": [[card] for card in spare[: len(NAMES)]]})
        shown = demonstrate(game, move, groups)
        if shown.refused:
            return shown
        view = game.view(0).to_dict()
        who = "You play" if view["to_move"] == 0 else f"{NAMES[view['to_move']]} plays"
        return replace(shown, outcome=f"{shown.outcome} {who} next: {view['requirement'].replace('Any', 'any')}.")
