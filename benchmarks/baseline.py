"""The plain player that the bots' strength is measured against. It uses the public API alone.

    uv run kingspalace arena palace hard benchmarks/baseline.py:Baseline

In Palace, cards are worth 3, 4, … 9, J, Q, K, A, then reset and transparent cards, then burn cards. It lays its three
best face up, and plays its least card that fits: all of that rank, but special cards singly, and kings and aces singly
while there is a stock. It picks up only when it must, and never plays out of turn.

In King's Corner it never holds back. It moves a pile if it can, else corners a king, else plays its highest card that
fits a pile, else fills an empty side with its highest card, else ends its turn.
"""

import kingspalace as kp

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"]
SPECIAL = 100


def rank_of(card: str) -> str:
    return card[:-1] or card


class Baseline:
    def choose(self, view: kp.View) -> kp.Move | None:
        if view.seat != view.to_move and view.legal_moves[0].kind != "choose":
            return None
        return palace_move(view) if view.name == "palace" else kings_corner_move(view)


def palace_move(view: kp.View) -> kp.Move:
    rules, moves = view.rules, view.legal_moves

    def worth(card: str) -> int:
        rank = rank_of(card)
        power = 2 if rank in rules["burn"] else 1 if rank in rules["reset"] + rules["transparent"] else 0
        return SPECIAL * power + RANKS.index(rank)

    if moves[0].kind == "choose":
        return max(moves, key=lambda move: sum(map(worth, move.cards)))
    plays = [move for move in moves if move.kind == "play"]
    if not plays:
        return min(moves, key=lambda move: (move.kind != "flip", move.kind == "try", sum(map(worth, move.cards))))
    least = min((move.cards[0] for move in plays), key=worth)
    singly = worth(least) >= SPECIAL or (rank_of(least) in "KA" and view.to_dict()["stock"] > 0)
    return (min if singly else max)(
        (move for move in plays if move.cards[0] == least), key=lambda move: len(move.cards)
    )


def kings_corner_move(view: kp.View) -> kp.Move:
    piles = view.to_dict()["piles"]

    def preference(move: kp.Move) -> tuple[int, int]:
        if move.kind != "play":
            return (4 if move.kind == "move" else 0, 0)
        rank = rank_of(move.cards[0])
        sort = 3 if rank == "K" else 2 if piles[str(move).split()[-1]] else 1
        return sort, -1 if rank == "A" else RANKS.index(rank)

    return max(view.legal_moves, key=preference)
