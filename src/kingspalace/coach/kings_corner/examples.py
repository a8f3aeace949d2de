"""King's Corner's house rules, shown with cards."""

from collections.abc import Mapping
from typing import Any

from kingspalace.coach.example import Example, demonstrate
from kingspalace.engine.registry import from_position


def example(option: str, rules: Mapping[str, Any]) -> Example:
    def tried(move: str, hand: list[str], groups: Mapping[str, list[Any]], **piles: list[str]) -> Example:
        table = {"N": ["8S"], "E": ["AC"], "S": ["AD"], "W": ["AH"]} | piles
        position = {"game": "kings-corner", "rules": rules, "hands": [hand, ["2C"]], "piles": table}
        return demonstrate(from_position(position | {"stock": ["5H", "9C"]}), move, groups)

    match option:
        case "draw":
            return tried("end", ["3S", "JH"], {"Nothing fits": ["3S", "JH"], "Stock": [None]})
        case "must_play":
            return tried("end", ["7D", "JH"], {"On the table": ["8S"], "You keep": ["7D"]})
        case "move_piles":
            groups = {"This pile": ["7D", "6C"], "Stays off this": ["8S"]}
            return tried("move E N", ["JH"], groups, E=["7D", "6C"])
        case "dealt_kings":
            return Example({"To a corner": ["KH"], "In its place": ["6C"]})
    return Example({"Left in hand at the end": ["5D", "9C", "KS"]})
