"""The tables that every adapter test is tried at: each game, crowded and not, with every kind of move."""

EVERYTHING = ["party", {"decks": 3, "jokers": 2, "reset": ["2", "X"], "try_stock": True, "face_up_fail": "take_card"}]
TABLES = [
    ("kings-corner", 2, None),
    ("kings-corner", 6, "strategic"),
    ("palace", 2, None),
    ("palace", 3, "party"),
    ("palace", 10, EVERYTHING),
]
