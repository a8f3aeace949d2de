"""What every game says to its players. Events are in the past tense, so that {who} can be "You"."""

from collections.abc import Sequence

SEAT = "Seat {seat}"
NO_RANK_HAS = "{power}: no card has this power."

GAME_OVER = "The game is over."
NOT_YOUR_TURN = "It isn't your turn."
NO_SUCH_SEAT = "There is no seat {seat}: the seats are 0 to {last}."

DEALT = "{who} got {cards}."
DEALT_UNSEEN = "{who} got {count}."
DREW = "{who} drew {cards}."
DREW_UNSEEN = "{who} drew {count}."
BEGAN = "{who} went first."
WENT_OUT = "{who} went out."
ENDINGS = {
    "out": "The game is over.",
    "blocked": "Everyone passed, so the game is over.",
    "stalemate": "The same cards kept going round, so the game ended in a stalemate.",
}

GAME_LENGTH = "The game took {moves} moves."

_PLURALS = {
    "2": "twos",
    "3": "threes",
    "4": "fours",
    "5": "fives",
    "6": "sixes",
    "7": "sevens",
    "8": "eights",
    "9": "nines",
    "10": "tens",
    "J": "jacks",
    "Q": "queens",
    "K": "kings",
    "A": "aces",
    "X": "jokers",
}


def rank_list(ranks: Sequence[str]) -> str:
    """Ranks in the plural: "twos, sevens and jokers"."""
    words = [_PLURALS[rank] for rank in ranks]
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def card_count(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"
