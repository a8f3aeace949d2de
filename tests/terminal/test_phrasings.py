"""Line play, as people type. The phrasings are model-written."""

from types import SimpleNamespace

import pytest

import kingspalace as kp
from kingspalace.protocol.cards import Frame
from kingspalace.tables.outgoing.encoding import encode
from kingspalace.terminal.lines.choosing import MoveList
from kingspalace.terminal.messages import read_answer
from kingspalace.terminal.scene import Scene
from kingspalace.words import ENGLISH
from tests.terminal.driving import dealt, in_a_loop, own_moves, table_at, type_at

NAMES = ["Tess", "Pip", "Jack"]
RIVAL = ["4C", "4D"]
PILES = {"N": ["8S"], "E": ["8C"], "S": ["4H", "3S"], "W": ["7D"], "NE": ["KC"]}


def palace(hand, rules=None, **position):
    return {"game": "palace", "rules": rules, "hands": [hand.split(), RIVAL], "pile": ["4H"], **position}


def kings_corner(hand, rules="strategic", **piles):
    return {"game": "kings-corner", "rules": rules, "hands": [hand.split(), RIVAL], "piles": PILES | piles}


POSITIONS = {
    "three fives": palace("3C 5C 5H 5S 9D 9S 10H KD AS"),
    "one five": palace("2C 2H 5H 6C 6D JC"),
    "stuck": palace("3C", {"try_stock": True}, stock=["9C"]),
    "face up": palace("", {"face_up_fail": "take_card"}, face_up=[["3C", "3D", "4S"], []], pile=["KD"]),
    "blind": palace("", face_down=[["9C", None, "3D"], []]),
    "setup": palace("2C 5H 5S 10D KC AS", phase="setup", pile=[], face_up=[[], ["6C", "6D", "6H"]]),
    "giving": palace("", {"jokers": 1, "give": ["9", "X"]}, hands=[["5C", "9C", "9D", "X"], RIVAL, ["6C"]]),
    "out of turn": palace("5D 9C", "out-of-turn-fours", pile=["5C", "5H", "5S"], to_move=1),
    "corners": kings_corner("2D 6S 7H 9C QH KS"),
    "two kings": kings_corner("5D KH KS", S=[]),
    "side kings": kings_corner("KS", {"side_kings": True}, S=[]),
}

UNDERSTOOD = {
    "three fives": {
        "play 10H": ["10 of hearts", "play 10", "ten", "play the ten", "10h", "TH", "put down my 10♥", "Play a 10."],
        "play KD": ["king", "k", "play the red king", "king of diamonds please", "play K on the pile", "k d"],
        "play AS": ["ace", "a", "play an ace", "as", "A of spades"],
        "play 5S": ["5 of spades", "play 5♠", "five spades", "play one 5s"],
        "play 5H": ["red 5", "play 5h"],
        "play 5C": ["play a 5", "one five", "just one 5", "a single five"],
        "play 5C 5H": ["play two 5s", "two fives", "play 2 5s", "a pair of fives", "5 5", "5 and 5", "2 5's"],
        "play 5C 5H 5S": ["all my fives", "play three 5s", "all 5s", "all three fives", "5c, 5h and 5s", "5 5 5"],
        "play 5H 5S": ["play 5h 5s", "5 of hearts and 5 of spades"],
        "play 5C 5S": ["both black fives"],
        "play 9D 9S": ["nines", "both nines", "play both 9s", "play the 9's"],
        "play 3C": ["play 3"],
        "play 5H 9D": ["5h 9d"],
    },
    "one five": {
        "play 5H": ["play 5", "five", "play 5s"],
        "play 2C 2H": ["two twos", "2 2", "deuces"],
        "play 6C 6D": ["sixes", "two sixes"],
        "play JC": ["jack", "J", "I'll play the jack"],
    },
    "stuck": {
        "pickup": ["pick up", "pickup", "pick it up", "take the pile", "Pick up the pile!", "pick-up"],
        "try": ["try", "try the stock", "try my luck", "take a chance"],
    },
    "face up": {"pickup 4S": ["pick up with the 4", "take the pile and the 4 of spades"]},
    "blind": {
        "flip 1": ["flip", "flip the first", "flip the left one", "turn over a card", "flip one"],
        "flip 3": ["flip 3", "flip the last one", "flip the second", "turn over the right card"],
    },
    "setup": {
        "choose 10D KC AS": ["ace king ten", "a k 10", "choose A, K and 10", "an ace, a king and a ten", "a 10 k"],
        "choose 5H 5S AS": ["both fives and the ace", "lay two 5s and an ace face up", "5s a", "5 5 a"],
        "choose 2C 5S KC": ["choose 2c 5s kc"],
    },
    "giving": {
        "play X to 1": ["joker to Pip", "give the joker to pip", "play X to 1"],
        "play X to 2": ["play joker to jack"],
        "play 9C 9D to 2": ["give both nines to Jack", "play 9C 9D to 2"],
    },
    "out of turn": {"play 5D": ["yes", "five", "add my 5"]},
    "corners": {
        "play KS SE": ["K to corner", "king", "put the king in a corner", "ks to an empty corner"],
        "play KS NW": ["king to north west", "K NW", "king to the north-west corner", "play ks northwest"],
        "play QH NE": ["queen on king", "queen to corner", "Q on K", "red queen"],
        "play 7H N": ["7 of hearts to north", "play 7 n", "7h on 8s", "7h -> N", "play 7 on the 8 of spades"],
        "play 6S W": ["6 on 7", "six", "6 s w", "put the 6 on top of the 7", "6 west"],
        "play 2D S": ["2 s", "2 on 3", "two to south"],
        "move W E": ["move W to E", "west onto east", "w e", "move the west pile to the east", "7d on 8c"],
        "move W N": ["move from west to north", "move the 7 pile onto north"],
        "move N E": ["move north east"],
        "play 9C N": ["9 to north"],
        "end": ["end turn", "end", "End my turn", "done", "I'm done", "pass"],
    },
    "two kings": {"play 5D S": ["5 to the empty side", "5 in the gap", "play 5"], "play KH SE": ["red king"]},
}

# The position, the line, how many moves it may mean, an answer, and the move that is made.
ASKED = [
    ("three fives", "play 5s", 3, "1", "play 5S"),
    ("three fives", "play 5s", 3, "all", "play 5C 5H 5S"),
    ("three fives", "play 5", 3, "two", "play 5C 5H"),
    ("three fives", "fives", 3, "3", "play 5C 5H 5S"),
    ("three fives", "play 9s", 2, "both", "play 9D 9S"),
    ("three fives", "black five", 2, "2", "play 5C 5S"),
    ("three fives", "play 5", 3, "king", "play KD"),
    ("face up", "pick up", 2, "2", "pickup 4S"),
    ("giving", "joker", 2, "jack", "play X to 2"),
    ("giving", "give the pile to pip", 3, "3", "play X to 1"),
    ("giving", "play 9", 4, "both to Pip", "play 9C 9D to 1"),
    ("corners", "7 of hearts", 2, "east", "play 7H E"),
    ("corners", "7 on 8", 4, "4", "move W E"),
    ("corners", "move west", 2, "n", "move W N"),
    ("two kings", "K to corner", 2, "spades", "play KS SE"),
    ("side kings", "king", 2, "side", "play KS S"),
]

REFUSED = [
    ("three fives", "play 7", "You have no 7"),
    ("three fives", "5 of diamonds", "You have no 5♦"),
    ("three fives", "four fives", "only 3 cards"),
    ("three fives", "play 3 9s", "only 2 cards"),
    ("three fives", "don't play the king", '"don\'t"'),
    ("three fives", "king or ace", '"or"'),
    ("three fives", "red king of clubs", "colour"),
    ("three fives", "give the king", "doesn't give"),
    ("three fives", "should I pick up?", '"should"'),
    ("three fives", "10", 'type "play 10"'),
    ("three fives", "the pile", "Name a card"),
    ("three fives", "the", "Type a move"),
    ("giving", "joker to Bob", '"bob"'),
    ("setup", "ace king", "That was 2"),
    ("setup", "2 5s k", "two ways"),
    ("setup", "5", "Name 3 cards"),
    ("corners", "play 9", "no such place for 9♣"),
    ("corners", "jack on queen", "You have no jack"),
    ("corners", "7 on 9", "has 9 on top"),
    ("corners", "6 and 7", "Name one card"),
    ("corners", "play the king then end", '"play"'),
    ("corners", "e", "what goes where"),
    ("corners", "west", "what goes where"),
    ("corners", "6 s", "spades or south"),
    ("two kings", "draw", '"draw"'),
]


def move_list(position):
    view, scene = kp.from_position(POSITIONS[position]).view(0), Scene()
    people = [SimpleNamespace(id=seat, name=name) for seat, name in enumerate(NAMES)]
    scene.rules = SimpleNamespace(game=view.name)
    scene.table = SimpleNamespace(people=people, seats=[0, 1, 2], paused=None)
    frame = read_answer(encode({"view": view.to_dict(), "offers": view.offers(), "events": []}, ENGLISH), Frame)
    scene.game = SimpleNamespace(at=1, view=frame.view, offers=frame.offers, waiting=[view.to_move])
    moves = MoveList(scene)
    moves.opening_lines()
    return moves


def in_order(move):
    kind, *rest = move.split()
    return [kind, *sorted(rest)] if kind in ("choose", "play") else move


@pytest.mark.parametrize(
    ("position", "typed", "move"),
    [(at, typed, move) for at, moves in UNDERSTOOD.items() for move, lines in moves.items() for typed in lines],
)
def test_what_can_mean_only_one_move_is_that_move(position, typed, move):
    picked = move_list(position).pick(typed)
    assert isinstance(picked, str), picked
    assert in_order(picked) == in_order(move)


@pytest.mark.parametrize(("position", "typed", "meanings", "answer", "move"), ASKED)
def test_what_could_mean_several_is_asked_about(position, typed, meanings, answer, move):
    moves = move_list(position)
    question, *options = moves.pick(typed)
    assert (question, len(options)) == ("Which?", meanings)
    assert moves.pick(answer) == move


def test_a_count_that_is_not_on_offer_is_not_taken_for_a_card():
    moves = move_list("three fives")
    assert moves.pick("play 9") == moves.pick("ten")


@pytest.mark.parametrize(("position", "typed", "words"), REFUSED)
def test_anything_else_is_refused_by_name(position, typed, words):
    said = move_list(position).pick(typed)
    assert isinstance(said, list), said
    assert words in said[0]


@pytest.mark.parametrize("position", POSITIONS)
def test_every_move_can_be_typed_as_it_is_read_out(position):
    moves = move_list(position)
    for line, offer in zip(moves.every_move(), moves._scene.offers, strict=True):
        assert in_order(moves.pick(line.partition(". ")[2])) == in_order(offer.move)


@in_a_loop
async def test_a_person_is_asked_to_name_the_face_up_cards(capsys):
    await type_at(dealt("palace"), "table")
    said = capsys.readouterr().out
    assert "Name 3 cards to lay face up" in said
    assert "1. choose" not in said
    connection = dealt("palace")
    await type_at(connection, "list", "2")
    assert "2. choose" in capsys.readouterr().out
    assert len(own_moves(connection)) == 1


@in_a_loop
async def test_q_doesnt_quit_on_someone_who_may_mean_their_queen():
    connection = table_at("palace", hands=[["QH", "3C"], RIVAL], pile=["5C"])
    await type_at(connection, "q", "queen")
    assert own_moves(connection) == ["play QH"]
