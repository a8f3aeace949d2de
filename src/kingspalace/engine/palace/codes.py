"""Palace moves as small integers.

A play is `rank * 16 + count`. The other moves follow in blocks of sixteen, and a face-up choice is CHOOSE plus
its three ranks, one in each nibble, lowest first.

Constants that hot code reads are written without imported names, since mypyc folds only those.
"""

from typing import Final

from mypy_extensions import i64

FLIP: Final = 14 * 16  # after the plays of fourteen ranks; plus the slot, from 0
PICKUP_WITH: Final = FLIP + 16  # plus the rank of the face-up card taken
PICKUP: Final = PICKUP_WITH + 16
TRY: Final = PICKUP + 1
CHOOSE: Final = 1 << 12


def play_move(rank: i64, count: i64) -> i64:
    return rank << 4 | count


def played_rank(move: i64) -> i64:
    return move >> 4


def played_count(move: i64) -> i64:
    return move & 15


def choice_move(low: i64, middle: i64, high: i64) -> i64:
    return CHOOSE | low | middle << 4 | high << 8
