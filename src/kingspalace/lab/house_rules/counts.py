"""The lab's counts, in constant memory.

A group's counts are packed in one integer, 64 bits each: the totals, each seat's wins, then the games of each length.
Adding a batch is then one addition for each group, so the process that gathers them can serve many workers.
"""

import operator
import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

GroupCounts: TypeAlias = dict[str, list[int]]
"""Each named set of rules, with its packed groups."""

_TOTALS = ("games", "turns", "choices", "stalled", "trailed", "came_back", "skill_points", "skill_points_at_stake")
_BITS = 64


@dataclass(frozen=True)
class Counts:
    """What happened in one group of deals, under one set of rules."""

    totals: Mapping[str, int]
    seat_wins: Sequence[int]
    lengths: Counter[int]


def pack(totals: Mapping[str, int], seat_wins: Sequence[int], lengths: Mapping[int, int]) -> int:
    counts = [totals[name] for name in _TOTALS] + list(seat_wins)
    first_length = len(counts)
    counts += [0] * (max(lengths) + 1)
    for length, games in lengths.items():
        counts[first_length + length] = games
    return int.from_bytes(struct.pack(f"<{len(counts)}Q", *counts), "little")


def unpack(group: int, players: int) -> Counts:
    """The counts of a group that has had a deal."""
    size = -(-group.bit_length() // _BITS)
    counts = struct.unpack(f"<{size}Q", group.to_bytes(size * _BITS // 8, "little"))
    first_length = len(_TOTALS) + players
    lengths = Counter({length: games for length, games in enumerate(counts[first_length:]) if games})
    return Counts(dict(zip(_TOTALS, counts, strict=False)), counts[len(_TOTALS) : first_length], lengths)


def added(group_counts: GroupCounts, more: GroupCounts) -> GroupCounts:
    """New counts, so that Ctrl-C can't leave them half added up."""
    return {name: list(map(operator.add, groups, more[name])) for name, groups in group_counts.items()}


def games_in(group_counts: GroupCounts) -> int:
    """How many deals each set of rules has had."""
    return sum(next(iter(group_counts.values()))) & ((1 << _BITS) - 1)
