"""Wins stay with whoever earned them, and a match is never lost by accident."""

import json
from contextlib import closing

import pytest

import kingspalace as kp
from tests.tables.evening import Evening


def winner_and_other(evening, devices):
    evening.play_to_the_end()
    (seat,) = devices[0].game["view"]["result"]["winners"]
    return devices[seat], devices[seat - 1]


def name_of(device):
    return next(it["name"] for it in device.table["people"] if it["id"] == device.me)


def test_the_results_still_name_a_winner_who_has_left(evening, trio):
    winner, other = winner_and_other(evening, trio)
    name = name_of(winner)
    winner.do("leave", person=winner.me)
    assert other.names == ["Ann", "Ben", "Cat"]
    assert [other.person(name)[key] for key in ("wins", "left", "bot")] == [1, True, None]


def test_a_bot_that_plays_on_gets_no_wins_and_gives_the_seat_back(evening):
    devices = evening.open("Ann", "Ben", "Cat")
    devices[0].do("deal")
    winner, other = winner_and_other(evening, devices)
    other.do("deal")
    name, scores, hand = name_of(winner), other.table["match"]["scores"], winner.hand
    winner.do("leave", person=winner.me)
    assert (other.person("Pip")["wins"], other.person(name)["wins"]) == (0, 1)
    assert other.table["match"]["scores"] == [0, 0, 0]
    evening.restart()
    other.connect().answer(back := evening.device().join(name))
    assert (back.names, back.hand, back.person(name)["wins"]) == (["Ann", "Ben", "Cat"], hand, 1)
    assert back.table["match"]["scores"] == scores


@pytest.fixture
def one_game_in(evening):
    devices = evening.open("Ann", "Ben", rules=["strategic", {"target": 500}])
    devices[0].do("deal")
    evening.play_to_the_end()
    return *devices, devices[0].table["match"]


def test_an_abandoned_deal_keeps_the_match_and_whose_lead_it_is(evening, one_game_in):
    ann, _, match = one_game_in
    ann.do("deal")
    ann.do("lobby")
    evening.restart()
    assert (ann.connect().table["match_goes_on"], ann.table["deal_ends_match"]) == (True, False)
    ann.do("deal")
    assert (ann.table["match"], ann.game["waiting"]) == (match, [1])


@pytest.mark.parametrize("keep", [True, False])
def test_a_deal_after_a_latecomer_can_keep_the_match_or_start_again(evening, one_game_in, keep):
    ann, _, match = one_game_in
    assert (ann.table["deal_ends_match"], ann.may("deal", keep_match=True)) == (False, False)
    evening.device().join("Cat")
    assert (ann.table["deal_ends_match"], ann.may("deal", keep_match=True)) == (True, True)
    ann.do("deal", keep_match=keep)
    assert ann.table["match"]["scores"] == (match["scores"] if keep else [0, 0, 0])


def test_someone_who_leaves_between_deals_and_comes_back_is_still_in_the_match(one_game_in):
    ann, ben, match = one_game_in
    ann.do("leave", person=ann.me)
    ann.join("Ann")
    ben.do("deal")
    assert (ben.names, ben.table["match"]) == (["Ann", "Ben"], match)


def test_a_match_can_go_on_with_a_bot_for_someone_who_left(one_game_in):
    ann, ben, match = one_game_in
    ben.do("leave", person=ben.me)
    ann.do("deal", keep_match=True)
    assert (ann.names, ann.table["match"]) == (["Ann", "Pip"], match)


def test_a_match_is_listed_to_carry_on_and_then_in_the_history_with_its_standings(evening):
    (ann,) = evening.open("Ann", bots=["easy"] * 2, rules=["strategic", {"target": 9}], deal=True)
    evening.play_to_the_end()
    assert not ann.table["match"]["over"]
    while not (match := ann.table["match"])["over"]:
        assert ann.http("GET", "tables")["tables"][0]["match_goes_on"]
        ann.do("deal")
        evening.play_to_the_end()
    assert (match["counts"], match["low_wins"]) == ("points", True)
    assert match["places"] == [1 + sorted(match["scores"]).index(score) for score in match["scores"]]
    last, *earlier = ann.http("GET", "finished")["games"]
    assert (last["match"], earlier[0]["match"], ann.http("GET", "tables")["tables"]) == (match, None, [])


def test_the_pot_holds_the_antes_and_a_chip_for_each_idle_turn(evening):
    ann, ben = evening.open("Ann", "Ben", rules={"scoring": "chips", "must_play": "none"}, deal=False)
    ann.do("deal")
    assert ben.game["pot"] == 2
    ann.do("move", at=ann.game["at"], move="end")
    assert ben.game["pot"] == 3
    evening.play_to_the_end()
    assert (ben.game["pot"], ben.table["match"]["counts"]) == (0, "chips")


def play_on_from(evening, position):
    game = kp.from_position(position)
    kp.play_out(game, [kp.make_bot("medium", seed=1)] * game.players)
    ann = evening.device()
    evening.code = ann.http("POST", "review/table", kp.to_record(game).encode())["code"]
    ann.connect()
    evening.play_to_the_end()
    return ann


@pytest.mark.parametrize("first_format", [False, True])
def test_a_game_played_on_from_a_review_is_nobodys_win(evening, first_format):
    ann = play_on_from(evening, {"game": "palace", "hands": [["AS"], ["3C", "4C"]]})
    if first_format:
        (listing,) = (game.listing for game in evening.store.games.values())
        for device, summary in listing.items():
            listing[device] = json.dumps(
                {key: it for key, it in json.loads(summary).items() if key != "practice"}
            ).encode()
    listed = ann.http("GET", "finished")
    assert [listed["games"][0][key] for key in ("outcome", "practice")] == ["won", True]
    assert (listed["record"], ann.table["people"][0]["wins"]) == ({}, 0)


def test_a_tie_is_listed_as_one(evening):
    ann = play_on_from(
        evening,
        {
            "game": "kings-corner",
            "hands": [["3C"], ["4C"]],
            "piles": {"N": ["AS"], "E": ["AH"], "S": ["AD"], "W": ["AC"]},
        },
    )
    assert ann.http("GET", "finished")["games"][0]["outcome"] == "tied"


@pytest.fixture
def out_first():
    """Ann has gone out, and three bots play on."""
    for seed in range(100):
        with closing(Evening(seed)) as evening:
            (ann,) = evening.open("Ann", game="palace", bots=["random"] * 3, rules={"ending": "last_loses"}, deal=True)
            evening.play_to_the_end(until=lambda ann=ann: "places" in ann.game)
            if ann.game.get("places") == [1, None, None, None]:
                yield evening, ann
                return


def test_a_player_who_is_out_can_skip_to_the_result(out_first):
    evening, ann = out_first
    assert evening.device().connect().refusal("finish") == "not_yours"
    assert ann.may("finish")
    ann.do("finish")
    assert (ann.game["view"]["result"]["places"][0], ann.person("Ann")["wins"]) == (1, 1)
    view = ann.game["view"]
    evening.restart()
    assert ann.connect().game["view"] == view


@pytest.mark.parametrize("leave", [lambda ann: ann.close(), lambda ann: ann.do("leave", person=ann.me)])
def test_a_player_who_is_out_keeps_the_win_by_leaving(out_first, leave):
    _, ann = out_first
    leave(ann)
    assert ann.http("GET", "finished")["record"] == {"palace": {"played": 1, "won": 1, "tied": 0}}


def test_nobody_skips_a_game_that_a_person_is_still_in(trio):
    assert trio[0].refusal("finish") == "not_possible"
