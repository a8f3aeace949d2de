"""The public face: seeds, seats, take-backs and drawings."""

import os
import subprocess
import sys
from collections import Counter

import pytest

import kingspalace as kp
from tests.engine.positions import after, kings_corner, palace


class Index:
    """Stands for a NumPy integer."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@pytest.mark.parametrize(
    ("seed", "top"),
    [
        (0, "10C KS KD 10H 4S 7D"),
        (7, "KS 9C 10H JH 3H 5C"),
        (-7, "5C 2D 4H 2H 8H 6H"),
        (2**64, "JD 5H 10H 5D 8H 9C"),
        (10**40, "3D 9S 5S 9C JH 6D"),
    ],
)
def test_one_seed_gives_one_deal_in_every_release(seed, top):
    assert " ".join(kp.new_game("palace", seed=seed).start()["deck"][:6]) == top


@pytest.mark.parametrize("seeded", [True, False])
def test_shuffles_are_fair(seeded):
    decks = [kp.new_game("kings-corner", seed=seed if seeded else None).state.deck for seed in range(2600)]
    places = Counter(deck.index(0) for deck in decks)
    # Chi-squared with 51 degrees of freedom passes 140 about once in a billion runs.
    assert sum((places[place] - 50) ** 2 / 50 for place in range(52)) < 140


def test_anything_that_is_an_integer_will_do():
    game = kp.new_game("kings-corner", Index(3), seed=Index(7), first=Index(1))
    game.play(Index(1), game.legal_moves(Index(1))[0])
    assert game.view(Index(1)).sample(Index(1)).players == 3
    assert game.events(Index(0), since=Index(1)) == game.events(0)[1:]


@pytest.mark.parametrize("seat", [-1, 2, 10**30])
def test_a_seat_that_is_not_there_is_named(seat):
    game = palace("3C")
    for ask in (game.view, game.legal_moves, game.events, lambda seat: game.play(seat, "play 3C")):
        with pytest.raises(ValueError, match="the seats are 0 to 1"):
            ask(seat)


def test_a_move_of_the_other_game_is_bad_notation():
    with pytest.raises(kp.IllegalMove) as caught:
        palace("3C").play(0, kings_corner("9D").legal_moves(0)[0])
    assert caught.value.code == "bad_notation"


def test_hidden_cards_are_only_counted():
    game = after(palace("3C", stock="5D 6D"), "play 3C")
    assert [str(game.events(seat)[1]) for seat in (0, 1)] == ["Seat 0 drew 5♦ 6♦.", "Seat 0 drew 2 cards."]
    assert game.events(None)[1].to_dict() == {
        "kind": "drew",
        "seat": 0,
        "source": "stock",
        "target": "hand",
        "count": 2,
    }


def test_a_move_can_be_taken_back_unless_it_showed_a_card():
    assert after(palace("3C 5D"), "play 3C").can_take_back(0)
    assert not after(palace("3C 5D"), "play 3C").can_take_back(1)
    assert not after(palace("3C", stock="5D"), "play 3C").can_take_back(0)
    assert not after(palace(down="3C 5D"), "flip 1").can_take_back(0)
    assert not after(kings_corner("9D", stock="5D"), "end").can_take_back(0)


def test_a_game_draws_itself():
    assert "▶ Seat 0: 3♥" in str(palace("3H", pile="KD"))
    assert "N 9♦…7♥" in str(kings_corner("3H", N="9D 8S 7H"))
    assert ">3♥</span>" in palace("3H")._repr_html_()


def python(code, **environment):
    run = subprocess.run([sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=True)
    return run.stdout.decode().strip()


def test_importing_the_library_loads_no_server_and_no_terminal():
    loaded = python("import sys, kingspalace; print(*sys.modules)").split()
    assert not {"rich", "typer", "starlette", "msgspec", "kingspalace.server", "kingspalace.lab"} & set(loaded)


def test_the_switch_runs_the_engine_interpreted():
    assert python("import kingspalace; print(kingspalace.COMPILED)", KINGSPALACE_INTERPRETED="1") == "False"
