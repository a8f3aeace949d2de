"""What the table decides, so that no client has to."""

import pytest

import kingspalace as kp
from kingspalace.tables.actions import dealing


@pytest.fixture
def kept_trio(evening):
    ann, ben, cat = evening.open("Ann", "Ben", "Cat", rules="strategic")
    ann.do("keep", name="Ours")
    return ann, ben, cat


def begin_from(evening, position):
    table, start = evening.run(evening.hall.find(evening.code)), kp.from_position(position).start()
    evening.run(table.act(lambda draft: dealing.begin(draft, draft.room.lineup, start)))


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_junior_answers_only_for_their_own_place(evening, is_kept):
    ann, kid = evening.open("Ann", "Kid")
    kid.do("set_aids", person=kid.me, guidance="junior")
    if is_kept:
        ann.do("keep", name="Ours")
    ann.close()
    asks_for_ann, asks_for_kid = evening.device().join("Ann"), evening.device().connect()
    asks_for_kid.do("join", name="Kid") if is_kept else asks_for_kid.do("claim", person=kid.me)
    assert not kid.may("hand_back", claim=asks_for_ann.claim)
    assert kid.refusal("hand_back", claim=asks_for_ann.claim, allow=True) == "not_host"
    assert kid.may("hand_back", claim=asks_for_kid.claim)
    kid.do("set_aids", person=kid.me, guidance="standard")
    assert kid.may("hand_back", claim=asks_for_ann.claim)


def test_a_name_that_is_taken_says_whose_it_is(evening):
    _, ben = evening.open("Ann", "Ben")
    assert evening.device().connect().ask("join", name=" ＢＥＮ\u200b")["person"] == ben.me


def test_dealing_without_the_absent_holds_for_one_game(evening, kept_trio):
    ann, ben, cat = kept_trio
    cat.close()
    assert ann.may("deal", without=[cat.me]) and not ben.may("deal", without=[cat.me])
    ann.do("deal", without=[cat.me])
    assert ann.names == ["Ann", "Ben"]
    evening.play_to_the_end()
    cat.connect()
    assert ben.refusal("deal", without=[cat.me]) == "not_host"
    ben.do("deal")
    assert ann.names == ["Ann", "Ben", "Cat"]


def test_a_deal_that_is_refused_leaves_nobody_out(evening, kept_trio):
    ann, ben, cat = kept_trio
    before = evening.state
    assert ann.refusal("deal", without=[ben.me, cat.me]) == "too_few"
    assert evening.state is before


def test_a_match_goes_on_without_the_absent_only_if_a_bot_plays_for_them(evening, kept_trio):
    ann, _, cat = kept_trio
    ann.do("deal")
    evening.play_to_the_end()
    cat.close()
    assert ann.may("deal") and ann.may("deal", without=[cat.me], ends_match=True)
    ann.do("deal", without=[cat.me], keep_match=True)
    assert (ann.names, ann.table["match"]["games"]) == (["Ann", "Ben", "Pip"], 1)
    evening.play_to_the_end()
    assert ann.may("deal")


@pytest.mark.parametrize(("sent", "left"), [("play 7S", ["7C", "7S"]), ("play 7S 7C", ["7S"]), ("play 7S 7H", ["7C"])])
def test_a_card_that_everyone_knows_of_is_played_first(evening, sent, left):
    ann, _ = evening.open("Ann", "Ben", game="palace")
    begin_from(evening, {"game": "palace", "hands": [["7C", "7H", "7S"], ["4C"]], "known": [["7H"], []]})
    assert ann.refusal("move", at=ann.game["at"], move="play 7D") == "not_held"
    ann.do("move", at=ann.game["at"], move=sent)
    assert ann.hand == left


def verdict(device):
    return device.table["verdict"]["headline"], device.table["verdict"]["detail"]


def test_each_reader_is_told_who_won(evening):
    ann, ben = evening.open("Ann", "Ben")
    begin_from(evening, {"game": "kings-corner", "hands": [["KS"], ["2C"]]})
    assert ann.table["verdict"] is None
    evening.play_to_the_end()
    assert (verdict(ann), verdict(ben), ben.table["verdict"]["seats"]) == (("You win!", ""), ("Ann wins!", ""), [0])
    assert verdict(ann.connect(screen=True)) == ("Ann wins!", "")


def test_where_only_the_last_loses_the_first_out_gets_the_headline(evening):
    ann, _, cat = evening.open("Ann", "Ben", "Cat", game="palace")
    begin_from(evening, {"game": "palace", "rules": {"ending": "last_loses"}, "hands": [["3C"], ["4C"], ["5C"]]})
    evening.play_to_the_end()
    assert verdict(ann) == ("You win!", "Cat is left holding the cards.")
    assert verdict(cat) == ("Ann wins!", "You are left holding the cards.")


def test_a_shared_win_names_the_reader_first(evening):
    _, ben, cat = evening.open("Ann", "Ben", "Cat")
    piles = {side: [f"A{suit}"] for side, suit in zip("NESW", "CDHS", strict=True)}
    begin_from(evening, {"game": "kings-corner", "hands": [["5C"], ["6C"], ["7C", "8C"]], "piles": piles})
    evening.play_to_the_end()
    assert verdict(ben) == ("You and Ann win!", "Everyone passed, so the lightest hand wins.")
    assert verdict(cat)[0] == "Ann and Ben win!"


def test_the_end_of_a_match_outranks_its_last_game(evening):
    ann, ben = evening.open("Ann", "Ben", rules={"scoring": "penalty", "target": 1})
    ann.do("deal")
    evening.play_to_the_end()
    winner = (ann, ben)[ann.table["match"]["winners"][0]]
    assert verdict(winner) == ("You win the match!", "You win the last game.")
