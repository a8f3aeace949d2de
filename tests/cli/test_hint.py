import inspect
import json
import re
import shlex

import pytest

from kingspalace.cli.hint import hint
from kingspalace.cli.main import run


@pytest.mark.parametrize("example", re.findall(r": kingspalace (.*)", inspect.getdoc(hint)))
def test_each_example_in_the_help_gets_chances_and_reasons(capsys, example):
    assert run(shlex.split(example)) == 0
    lines = capsys.readouterr().out.partition("after each move:\n")[2].splitlines()
    assert len(lines) > 1 and all(re.fullmatch(r" *\d+%  \S.*\. \S.*\.", line) for line in lines)


def table(capsys, line):
    assert run(["hint", *shlex.split(line), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["view"]


def test_piles_and_opponents_may_be_written_loosely(capsys):
    view = table(capsys, '"Kings Corners" --hand ah --sides "red 9 - 8s, 4 of clubs 3♠..2♥" --other 6,5')
    assert [view["piles"][side] for side in "NESW"] == [["9R", "8S"], ["4C"], ["3S", "2H"], []]
    assert [seat["hand_count"] for seat in view["seats"]] == [1, 6, 5]


def test_an_opponent_has_a_count_and_then_named_parts(capsys):
    view = table(capsys, 'palace --hand A --face-down 0 --other "2 cards, known 7h, Face up: KS" --other "0 down 2"')
    told = [(it["hand_count"], it["known"], it["face_up"], sum(it["face_down"])) for it in view["seats"][1:]]
    assert told == [(2, ["7H"], ["KS"], 3), (0, [], [], 2)]


OPPONENT = '--face-up "A A 10" --stock 12 --other "3 up K Q 9"'
LATE = "palace --hand 9 --face-down 1"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (f'palace --hand "two sevens and a king" {OPPONENT}', "Your hand: 7, 7, K; face up 10, A, A; 3 face down"),
        (
            'palace --hand "3 kings, 9, 9" --face-down 1 --other "1: 4"',
            "Your hand: 9, 9, K, K, K; face up none; 1 face down",
        ),
        ('kings-corner --hand 2r --sides "10S 9H, QD, 5S" --other 4', "Sides: 10♠ to 9♥; Q♦; 5♠; none"),
        ('kings-corner --hand 2r --sides "10S 9H" --sides "red 5" --other 4', "Sides: 10♠ to 9♥; red 5; none; none"),
        ("kings-corner --hand 2r --corners qb --other four", "Corners: black Q; none; none; none"),
        (f'{LATE} --other "0 up K, 3 down"', "Opponent 1: 0 in hand; face up K; 3 face down"),
        (f'{LATE} --other "0 in hand and two face down"', "Opponent 1: 0 in hand; face up none; 2 face down"),
        (f'{LATE} --other "2 known 5 up A 10"', "Opponent 1: 2 in hand; known 5; face up 10, A; 3 face down"),
        (f'{LATE} --other "1: K" --pile 7 --pile 7', "Pile: 2 in all, ending 7, 7"),
        ('palace --face-up K --face-up 4 --other "1: K"', "Your hand: none; face up 4, K; 3 face down"),
        (f'{LATE} --other "1: K" --burned 10 --burned 3', "Burned: 3, 10"),
        (f'{LATE} --other "1: K"', "Stock: 0"),
    ],
)
def test_the_table_is_shown_as_it_was_meant(capsys, line, shown):
    assert run(["hint", *shlex.split(line)]) == 0
    assert shown in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("palace --hand 7 --sides 8S --other 3", "Palace has no --sides."),
        ("palace --hand 7 --other lots", 'Can\'t read --other "lots".'),
        ('palace --hand 7 --other "3 up K up Q"', "Can't read --other"),
        ('palace --hand 7 --other "2 down"', "Can't read --other"),
        ('palace --hand 7 --other "3 up"', "Can't read --other"),
        ("palace --hand 7 --other 3 --stock 4 --stock 5", "--stock is given twice."),
        ('palace --hand "7 7 K" --face-up "A A 10" --other "3 up K Q 9"', "Say how many cards are in the stock."),
        ("kings-corner --hand 7H --sides 7H --other 3", "7♥ is there too often"),
    ],
)
def test_a_mistake_is_one_line_with_its_cause(capsys, line, cause):
    assert run(["hint", *shlex.split(line)]) == 2
    assert cause in capsys.readouterr().err
