"""Everyone has a portrait, and a colour that nobody else in the game has."""

import pytest

from kingspalace.engine.registry import GAMES
from kingspalace.tables.faces import COLOURS, likenesses
from kingspalace.tables.identity import fingerprint
from kingspalace.tables.log.entries import Person, Room
from kingspalace.tables.presence import Visit
from kingspalace.tables.table import Table


def looks(device, part):
    return {person["name"]: person[part] for person in device.table["people"]}


def test_those_who_choose_nothing_all_look_different(evening):
    ann, *_ = evening.open("Ann", "Ben", "Cat", game="palace", bots=["easy"] * 7)
    assert len(set(looks(ann, "colour").values())) == len(set(looks(ann, "face").values())) == 10


def test_there_is_a_colour_for_each_seat_of_the_largest_game():
    assert len(COLOURS) >= max(kind.max_players for kind in GAMES.values())


def test_a_guest_arrives_as_they_like_to_look(evening):
    (ann,) = evening.open("Ann", face=" Queen", colour="PINK")
    evening.device().connect().do("join", name="Ben", face="wizard", colour="lime")
    assert looks(ann, "face") == {"Ann": "queen", "Ben": "wizard"}
    assert looks(ann, "colour") == {"Ann": "pink", "Ben": "lime"}


def test_a_guest_whose_colour_is_taken_still_joins_in_one_step(evening):
    (ann,) = evening.open("Ann", colour="pink")
    evening.device().connect().do("join", name="Ben", colour="pink")
    assert looks(ann, "colour") == {"Ann": "pink", "Ben": "blue"}


def test_a_bot_gives_up_its_colour_but_a_guest_does_not(evening):
    ann, ben = evening.open("Ann", "Ben", bots=["easy"])
    before = looks(ann, "colour")
    assert ben.refusal("set_face", person=ben.me, colour=before["Ann"]) == "not_possible"
    ben.do("set_face", person=ben.me, colour=before["Pip"])
    assert looks(ann, "colour") == {"Ann": before["Ann"], "Ben": before["Pip"], "Pip": before["Ben"]}


def test_only_you_and_the_host_choose_your_face(evening):
    ann, ben = evening.open("Ann", "Ben", bots=["easy"])
    assert ben.refusal("set_face", person=ann.me, face="king") == "not_yours"
    assert ann.refusal("set_face", person=ann.person("Pip")["id"], face="king") == "not_possible"
    ann.do("set_face", person=ben.me, face="king")
    evening.restart()
    assert ben.connect().person("Ben")["face"] == "king"


@pytest.mark.parametrize(("wish", "advice"), [({"face": "trix"}, "knight"), ({"colour": "gold"}, "blue")])
def test_an_unknown_face_or_colour_is_refused_with_the_choices(evening, wish, advice):
    (ann,) = evening.open("Ann")
    assert f"Choose from {advice}" in ann.ask("set_face", person=ann.me, **wish)["message"]


def test_nobody_changes_colour_when_another_leaves(evening):
    ann, ben, _ = evening.open("Ann", "Ben", "Cat")
    before = looks(ann, "colour")
    ben.do("leave", person=ben.me)
    assert looks(ann, "colour").items() < before.items()


def test_players_differ_even_when_there_are_more_people_than_colours(evening):
    ann, *others = evening.open(*"ABCDEFGHIJKL", game="palace")
    for device, on in ((others[3], False), (others[4], False), (others[-1], True), (others[-2], True)):
        device.do("sit", person=device.me, on=on)
    assert len({it["colour"] for it in ann.table["people"] if it["id"] in ann.table["lineup"]}) == 10


def test_a_bot_that_takes_over_at_a_full_table_takes_nobody_elses_colour(evening):
    ann, ben, *_ = evening.open(*"ABCDEFGHIJ", game="palace")
    ann.do("arrange", lineup=ann.table["lineup"][::-1])
    ann.do("deal")
    before = looks(ann, "colour")
    ben.do("leave", person=ben.me)
    before["Pip"] = before.pop("B")
    assert looks(ann, "colour") == before


def test_a_table_from_before_there_were_faces_has_them():
    people = {0: Person(0, "Ann", "device"), 1: Person(1, "Trix", bot="easy"), 2: Person(2, "Pip 2", bot="easy")}
    seen = likenesses(Room("palace", {}, people=people, lineup=[0, 1, 2]))
    assert list(seen.values()) == [("knight", "blue"), ("trix", "red"), ("pip", "violet")]


def test_the_awards_go_to_those_whom_the_highlights_name(evening):
    ann, _ = evening.open("Ann", "Ben", game="palace")
    screen = evening.device().connect(screen=True)
    ann.do("deal")
    evening.play_to_the_end()
    assert screen.game["awards"] == ann.game["awards"] != []
    for award, sentence in zip(screen.game["awards"], screen.game["highlights"][:-1], strict=True):
        assert sentence in [
            f"{award['title']}: {screen.names[seat]}, with {award['amount']}." for seat in award["seats"]
        ]


def test_phones_know_whether_there_is_a_big_screen(evening):
    (ann,) = evening.open("Ann")
    assert not ann.table["big_screen"]
    screen = evening.device().connect(screen=True)
    assert ann.table["big_screen"]
    screen.close()
    assert not ann.table["big_screen"]


def test_phones_know_of_a_big_screen_on_another_server(evening):
    (ann,) = evening.open("Ann")
    other = Table(evening.code, evening.store.logs[evening.code], evening.runtime, "another server")
    evening.store.shared = True
    evening.store.broadcast = lambda code, signal: evening.hall.live[code].hear(signal)
    other.presence.connect(Visit(fingerprint((television := evening.device()).token), is_screen=True))
    other.say_who_is_here()
    assert ann.table["big_screen"]
    evening.store.broadcast = lambda code, signal: None
    ann.do("keep", name="Ours")
    assert television.connect(screen=True).table["kept"]["admitted"]
