"""Moves: once each, in order, and only by their own seat."""

SLIP = {
    "game": "kings-corner",
    "rules": {"must_play": "none"},
    "hands": [["7D", "2C"], ["9H", "3S"]],
    "stock": ["5H", "JC"],
    "piles": {"N": ["8S"], "E": ["4C"], "S": ["AC"], "W": ["QH"]},
}
RACE = {
    "game": "palace",
    "rules": {"out_of_turn_fours": True},
    "hands": [["KH", "4C"], ["9S", "3C"], ["5D"]],
    "pile": ["9C", "9D", "9H"],
}


def test_an_illegal_move_gets_the_engines_sentence(at_position):
    ann, _ = at_position(SLIP)
    answer = ann.move("play 2C N")
    assert answer["code"] == "wrong_rank"
    assert "2♣" in answer["message"]


def test_only_a_seat_moves_for_itself(at_position, device):
    ann, ben = at_position(SLIP)
    assert ben.move("play 7D N", seat=0)["code"] == "not_yours"
    assert ben.move("end")["code"] == "not_your_turn"
    assert device().connect(ann.code).move("play 7D N", seat=0)["code"] == "not_yours"


def test_a_move_resent_after_a_reconnect_is_applied_once(playing):
    ann, ben = playing
    at = ann.game["at"]
    ann.do("move", id="one", at=at, move="end")
    ben.sync().move("end")
    now = ann.connect().game["at"]
    ann.do("move", id="one", at=at, move="end")
    assert (ann.game["at"], ann.view["to_move"]) == (now, 0)


def test_two_devices_may_use_the_same_id(playing):
    ann, ben = playing
    ann.move("end", id="1")
    ben.sync().move("end", id="1")
    assert ben.view["to_move"] == 0


def test_a_stale_tab_is_refused(playing, device):
    ann, ben = playing
    stale = device(token=ann.token).connect(ann.code)
    ann.move("end")
    ben.sync().move("end")
    assert stale.move("end")["code"] == "stale"


def test_two_quick_taps_on_face_down_cards_leave_the_second_hidden(at_position):
    ann, _ = at_position({"game": "palace", "hands": [[], ["5C"]], "face_down": [["3C", "QD"], []], "pile": ["KH"]})
    for slot in (1, 2):
        ann.send("move", id=f"tap {slot}", at=ann.game["at"], move=f"flip {slot}")
    assert [ann.next("ok", "refused")["type"] for _ in range(2)] == ["ok", "refused"]
    assert "QD" not in str(ann.frames)


def test_of_two_racing_moves_the_first_wins_and_the_other_is_told_why(at_position):
    ann, ben, _ = at_position(RACE)
    assert ben.move("play 9S")["type"] == "ok"
    late = ann.move("play KH")
    assert (late["code"], late["message"]) == ("stale", "Ben got there first, so your move was not played.")
    assert ann.view["pile"] == []


def test_simultaneous_face_up_choices_all_succeed(device):
    ann = device().open("palace")
    everyone = [ann, device().join(ann.code, "Ben"), device().join(ann.code, "Cat")]
    ann.do("deal")
    assert [player.sync().game["waiting"] for player in everyone] == [[0, 1, 2]] * 3
    for player in everyone:
        player.send("move", id="choice", at=player.game["at"], move=player.game["offers"][0]["move"])
    assert [player.next("ok", "refused")["type"] for player in everyone] == ["ok"] * 3
    assert ann.sync().view["phase"] == "play"


def test_a_choice_left_over_from_an_earlier_deal_is_stale(device):
    ann = device().open("palace", bots=["easy"], deal=True)
    old = ann.game["at"]
    ann.do("lobby")
    ann.do("deal")
    assert ann.move(at=old)["code"] == "stale"


def test_a_slip_can_be_taken_back(at_position):
    ann, ben = at_position(SLIP)
    before = ann.view
    ann.move("play 7D N")
    assert (ann.game["take_back"], ben.sync().game["take_back"]) == (True, False)
    assert ben.refusal("take_back", at=ben.game["at"]) == "cannot_take_back"
    ann.do("take_back", at=ann.game["at"])
    assert ann.view == before
    assert ben.notices() == ["Ann took back a move."]
    assert not any("7♦" in line for line in ben.game["log"])


def test_a_move_that_drew_a_card_stands(playing):
    ann, _ = playing
    ann.move("end")
    assert ann.refusal("take_back", at=ann.game["at"]) == "cannot_take_back"


def test_the_last_move_of_a_game_stands_since_every_card_may_have_been_seen(at_position):
    ann, _ = at_position(SLIP | {"hands": [["7D"], ["9H"]]})
    ann.move("play 7D N")
    assert ann.refusal("take_back", at=ann.game["at"]) == "cannot_take_back"


def test_a_pause_stops_people_bots_and_the_timer(at_position):
    ann, ben = at_position(SLIP, timer=10)
    assert 0 < ann.game["seconds"] <= 10
    ben.do("pause", on=True)
    ann.do("stand_in", person=ann.me, on=True)
    assert ann.move("end")["code"] == "paused"
    assert (ann.game["seconds"], ann.game["at"], ann.table["paused"]) == (None, 0, ben.me)
    ann.do("pause", on=False)
    ann.until(lambda: ann.view["to_move"] == 1)


def test_a_watcher_cannot_pause(playing, device):
    assert device().connect(playing[0].code).refusal("pause", on=True) == "not_yours"
