"""Nobody holds the table up, and a shared device shows a hand only when asked."""

import pytest

from tests.tables.evening import WAIT


def test_a_sharer_who_moves_to_a_phone_leaves_the_other_hand_covered(evening):
    (tablet,) = evening.open("Ann")
    tablet.join("Ben").do("deal")
    tablet.do("look", seat=0)
    evening.device().connect().do("redeem", key=tablet.do("link", person=tablet.me)["key"])
    assert tablet.hand == tablet.connect(covered=True).hand == []
    tablet.do("look", seat=1)
    assert len(tablet.hand) == 7


def test_a_device_with_one_seat_can_cover_it_too(trio):
    ann, *_ = trio
    ann.do("look", seat=None)
    assert ann.hand == []
    ann.do("look", seat=0)
    assert ann.hand


def test_any_player_can_have_a_bot_stand_in_for_a_host_who_walked_off(evening, trio):
    ann, ben, cat = trio
    watcher = evening.device().connect()
    evening.wait(2 * WAIT - 1)
    assert ben.refusal("stand_in", person=ann.me, on=True) == "not_yours"
    evening.wait(1)
    assert [it.may("stand_in", person=ann.me, on=True) for it in (ben, cat, watcher)] == [True, True, False]
    assert not ben.may("stand_in", person=cat.me, on=True)
    ben.do("stand_in", person=ann.me, on=True)
    evening.wait(WAIT)
    assert ben.game["waiting"] == [1]
    assert not cat.may("stand_in", person=ben.me, on=True)


def test_a_move_or_a_pause_starts_the_wait_again(evening, trio):
    ann, ben, cat = trio
    evening.wait(2 * WAIT - 1)
    ann.do("move", at=ann.game["at"], move="end")
    evening.wait(2 * WAIT - 1)
    ben.do("pause", on=True)
    evening.wait(4 * WAIT)
    cat.do("pause", on=False)
    assert not cat.may("stand_in", person=ben.me, on=True)
    evening.wait(2 * WAIT)
    assert cat.may("stand_in", person=ben.me, on=True)


def test_a_latecomer_in_the_lineup_can_deal_and_a_watcher_cannot(evening, trio):
    late, watcher = evening.device().join("Dan"), evening.device().connect()
    evening.play_to_the_end()
    assert (late.may("deal", ends_match=True), watcher.may("deal", ends_match=True)) == (True, False)
    late.do("deal")
    assert late.names == ["Ann", "Ben", "Cat", "Dan"]


def test_a_latecomer_becomes_host_when_the_players_have_gone(evening, trio):
    late = evening.device().join("Dan")
    for device in trio:
        device.close()
    evening.wait(WAIT)
    assert late.table["host"] == late.me


def test_every_change_to_hints_is_announced(evening):
    ann, ben, cat = evening.open("Ann", "Ben", "Cat", hints="off")
    ann.close()
    evening.wait(WAIT)
    ben.do("configure", hints="chosen")
    ben.do("allow_hints", person=ben.me, on=True)
    ben.do("configure", hints="on")
    assert cat.notices()[-3:] == [
        "Ben now chooses who may take hints.",
        "Ben turned hints on for Ben.",
        "Ben turned hints on for everyone.",
    ]


def test_a_smaller_game_says_whom_it_unseats_and_changing_back_seats_them(evening):
    ann, *_, last = evening.open("Ann", *"BCDEFGH", game="palace")
    lineup = ann.table["lineup"]
    ann.do("configure", game="kings-corner")
    assert (ann.table["lineup"], last.notices()[-1]) == (lineup[:6], "This game has too few seats for G and H.")
    ann.do("configure", game="palace")
    assert (ann.table["lineup"], last.notices()[-1]) == (lineup, "There is room again for G and H.")


def test_changing_game_and_back_recalls_the_rules(evening):
    (ann,) = evening.open("Ann", game="palace", rules="pub", rules_name="Nan's")
    ann.do("configure", game="kings-corner")
    ann.do("configure", game="palace")
    assert (ann.rules["preset"], ann.rules["name"]) == ("pub", "Nan's")


def test_a_bot_plays_for_someone_who_has_only_a_big_screen(evening, trio):
    ann, ben, _ = trio
    ann.connect(screen=True)
    evening.wait(WAIT)
    assert ben.game["waiting"] == [1]
    assert ann.connect(screen=True).person("Ann")["stand_in"]
    assert not ann.connect().person("Ann")["stand_in"]


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u200d", "\ufe0f", "\u034f", "\U000e0041"]
)
def test_a_name_that_looks_blank_is_refused(evening, name):
    assert evening.open("Ann")[0].refusal("join", name=name) == "bad_name"


@pytest.mark.parametrize(
    "name", ["A\u200dnn", "Ann\u3164", "Ann\ufe0f", "An\u034fn", "\u2800Ann", "Ann\U000e0041", "Ａnn"]
)
def test_a_name_that_looks_like_anothers_is_refused(evening, name):
    evening.open("Ann")
    assert evening.device().connect().refusal("join", name=name) == "name_taken"


@pytest.mark.parametrize("name", ["👩\u200d👧", "❤\ufe0f", "می\u200cنا", "민수"])
def test_names_that_need_joiners_keep_them(evening, name):
    assert evening.open(name)[0].table["people"][0]["name"] == name


def test_an_action_resent_much_later_applies_once(evening):
    (ann,) = evening.open("Ann")
    ann.do("add_bot", id="early", level="easy")
    for number in range(120):
        ann.do("rename", person=ann.me, name=f"Ann {number}")
    evening.restart()
    ann.connect().do("add_bot", id="early", level="easy")
    assert len(ann.table["lineup"]) == 2


def test_the_host_is_told_why_there_can_be_no_deal(evening):
    (ann,) = evening.open("Ann")
    assert (ann.may("deal"), "needs 2 players" in ann.table["why_no_deal"]) == (False, True)
    ben = evening.device().join("Ben")
    assert (ann.may("deal"), ann.table["why_no_deal"], ben.table["why_no_deal"]) == (True, None, None)
