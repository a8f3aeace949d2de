"""A Palace player whose habits can be switched on and off, and the guide that it tests. Twos reset, tens burn."""

import random
from collections import Counter
from typing import Any

from benchmarks.strategy.guide import Advice, Guide, gains_little, helps, hurts
from kingspalace import Move, View

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SPECIAL = ["2", "10"]
BY_WORTH = [rank for rank in RANKS if rank not in SPECIAL] + SPECIAL
LOOPING = 24


def rank_of(move: Move) -> str:
    return move.cards[0][:-1]


def beats(card: str, rank: str) -> bool:
    return card[:-1] in SPECIAL or RANKS.index(card[:-1]) >= RANKS.index(rank)


class Player:
    def __init__(self, habits: frozenset[str], seed: int) -> None:
        self.habits = habits
        self.rng = random.Random(seed)

    def choose(self, view: View) -> Move | None:
        moves = view.legal_moves
        if moves[0].kind == "choose":
            return self.face_up(moves)
        plays = [move for move in moves if move.kind == "play"]
        if view.seat != view.to_move:
            return plays[-1] if "jump in" in self.habits else None
        if len(plays) < 2:
            return (plays or moves)[0]
        table = view.to_dict()
        # Two players of habit can pass the same cards round for ever.
        if table["stall"] > LOOPING and self.rng.random() < 0.25:
            return self.rng.choice(plays)
        held = Counter(map(rank_of, plays))
        rank = self.rank(list(held), table)
        count = held[rank] if self.plays_all(rank, table) else 1
        return next(move for move in plays if rank_of(move) == rank and len(move.cards) == count)

    def face_up(self, choices: list[Move]) -> Move:
        if "best face up" not in self.habits:
            return self.rng.choice(choices)
        return max(choices, key=lambda move: sum(BY_WORTH.index(card[:-1]) for card in move.cards))

    def rank(self, ranks: list[str], table: dict[str, Any]) -> str:
        saved = [rank for rank, habit in (("2", "save twos"), ("10", "save tens")) if habit in self.habits]
        ordinary = sorted((rank for rank in ranks if rank not in saved), key=RANKS.index)
        if not ordinary:
            return min(ranks, key=BY_WORTH.index)
        if unbeatable := [rank for rank in ordinary if self.stops_next(rank, table)]:
            return unbeatable[0]
        return ordinary[0] if "lowest first" in self.habits else self.rng.choice(ordinary)

    def stops_next(self, rank: str, table: dict[str, Any]) -> bool:
        """Whether this player would notice that the next seat has no answer to that rank."""
        rival = table["seats"][table["next"]]
        if rival["hand_count"]:
            noticed = "remember" in self.habits and len(rival["known"]) == rival["hand_count"]
        else:
            noticed = "watch face up" in self.habits and bool(rival["face_up"])
        return (
            noticed
            and rank not in SPECIAL
            and not any(beats(card, rank) for card in rival["known"] or rival["face_up"])
        )

    def plays_all(self, rank: str, table: dict[str, Any]) -> bool:
        if rank in SPECIAL:
            return "split twos and tens" not in self.habits
        if rank in ("Q", "K", "A") and table["stock"] and "split high cards" in self.habits:
            return False
        return "whole ranks" in self.habits


GUIDE = Guide(
    game="palace",
    opening="The plain habits matter most. Of the two clever ones here, one gains little and the other backfires.",
    usual=frozenset(
        {
            "lowest first",
            "best face up",
            "whole ranks",
            "save tens",
            "save twos",
            "split high cards",
            "split twos and tens",
        }
    ),
    advice=[
        Advice(
            "Play your lowest card that fits",
            "The others play any ordinary card that fits.",
            Player,
            "lowest first",
            (helps, helps),
        ),
        Advice(
            "Lay your best three cards face up",
            "Tens are best, then twos, then the highest. The others lay any three.",
            Player,
            "best face up",
            (helps, helps),
        ),
        Advice(
            "Play all of a rank at once",
            "Twos, tens and, early on, high cards are the exceptions. The others play one card at a time.",
            Player,
            "whole ranks",
            (helps, helps),
        ),
        Advice(
            "Save your tens until nothing else fits",
            "The others play a ten in its place, between the nine and the jack.",
            Player,
            "save tens",
            (helps, helps),
        ),
        Advice(
            "At a full table, save your twos as well",
            "The others play a two as soon as they can, as their lowest card.",
            Player,
            "save twos",
            (None, helps),
        ),
        Advice(
            "While there is a stock, play queens, kings and aces singly",
            "The others play them in pairs and threes.",
            Player,
            "split high cards",
            (helps, helps),
        ),
        Advice(
            "Against one opponent, don't force every pick-up that you can",
            "This player remembers what the next one picked up. When it knows that whole hand, it plays the "
            "lowest ordinary card that the hand can't beat. The others just play their lowest.",
            Player,
            "remember",
            (hurts, None),
        ),
        Advice(
            "Playing over the next player's face-up cards gains little",
            "Once that player is down to them, this one plays the lowest ordinary card that they can't beat. "
            "The others just play their lowest.",
            Player,
            "watch face up",
            (gains_little, gains_little),
        ),
        Advice(
            "At a full table, jump in whenever the rules let you",
            "This player takes every redraw and every out-of-turn four. The others take none.",
            Player,
            "jump in",
            (None, helps),
            ("redraws", "out-of-turn-fours"),
        ),
    ],
)
