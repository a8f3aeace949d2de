"""Entrants for the arena's tests, well and badly behaved."""

import os
import random


class Dice:
    def choose(self, view):
        return random.choice(view.legal_moves)


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return str(self.rng.choice(view.legal_moves))


class Chatty(Dice):
    def __init__(self):
        print("Good luck, everyone.")


class Cheat:
    def choose(self, view):
        return "play X" if len(view.events) > 20 else view.legal_moves[0]


class Broken:
    def choose(self, view):
        return 1 / 0


class Quitter:
    def choose(self, view):
        raise SystemExit(3)


class Silent:
    def choose(self, view):
        return None


class Muddled:
    def choose(self, view):
        return 7


class Needy:
    def __init__(self, weights):
        self.weights = weights


class Crasher:
    def choose(self, view):
        os._exit(1)
