"""Getting a place back, without anyone getting a place that isn't theirs. One policy holds at every table."""

import pytest

from kingspalace.tables import owners
from kingspalace.tables.actions import access
from kingspalace.tables.log.access import TAKE_BACK_SECONDS
from kingspalace.tables.refusal import Refusal
from tests.tables.evening import WAIT


@pytest.fixture(params=["ordinary", "kept"])
def trio(request, trio):
    if request.param == "kept":
        trio[0].do("keep", name="Ours")
    return trio


def let_in(evening, name, **hello):
    """A newcomer, whom the first device lets in if the table is kept."""
    device = evening.device().connect(**hello).join(name)
    if not device.table["you"]:
        next(it for it in evening.devices if it.may("hand_back", claim=device.claim) and it.is_connected).answer(device)
    return device


def hand_over(evening, old, answerer):
    name = old.name
    old.close()
    answerer.answer(new := evening.device().join(name))
    return new


def test_waiting_grants_nothing_and_neither_does_a_name(evening):
    (ann,) = evening.open("Ann", bots=["easy"], deal=True)
    ann.close()
    stranger = evening.device().join("Ann")
    evening.wait(100 * WAIT)
    assert (stranger.table["you"], stranger.hand, stranger.table["claims"][0]["awaits"]) == ([], [], "owner")
    assert "Only whoever runs the server can answer" in stranger.table["claims"][0]["text"]


def test_nobody_answers_their_own_request_even_as_acting_host(evening, trio):
    ann, ben, cat = trio
    ann.close(), cat.close()
    ben.do("join", name="Ann")
    evening.wait(10 * WAIT)
    assert ben.may("lobby") and not ben.may("hand_back", claim=ben.claim)
    assert ben.refusal("hand_back", claim=ben.claim, allow=True) == "not_host"
    assert ben.refusal("look", seat=0) == "not_yours"


def test_only_someone_who_was_here_before_they_went_away_may_answer(evening, trio):
    ann, ben, _ = trio
    dan = let_in(evening, "Dan")
    ann.close()
    eve, again = let_in(evening, "Eve"), evening.device().join("Ann")
    assert [it.may("hand_back", claim=again.claim) for it in (ben, dan, eve, again)] == [True, True, False, False]
    assert eve.refusal("hand_back", claim=again.claim, allow=False) == "not_host"
    assert eve.table["claims"][0]["text"].endswith(
        "Ben, Cat and Dan can each answer, and so can whoever runs the server."
    )
    ben.answer(again)
    assert again.hand == ann.hand


def test_standing_in_as_host_gives_no_right_to_answer(evening):
    (ann,) = evening.open("Ann")
    ann.close()
    eve = evening.device().join("Eve")
    evening.wait(2 * WAIT)
    again = evening.device().join("Ann")
    assert eve.table["host"] == eve.me and not eve.may("hand_back", claim=again.claim)


def test_a_newcomer_can_vouch_for_someone_once_they_have_been_here_together(evening):
    (ann,) = evening.open("Ann")
    ann.close()
    ben = evening.device().join("Ben")
    ann.connect().close()
    assert ben.may("hand_back", claim=evening.device().join("Ann").claim)


def test_while_the_old_device_is_open_both_ends_say_that_it_must_answer(evening, trio):
    ann, ben, _ = trio
    hand, other = ben.hand, evening.device().connect()
    other.do("join", name="Ben") if ann.table["kept"] else other.do("claim", person=ben.me)
    assert "open on another device" in other.table["claims"][0]["text"]
    assert ann.table["claims"][0]["text"].endswith("Ben has this table open on another device, and can answer there.")
    assert ann.refusal("hand_back", claim=other.claim, allow=True) == "not_host"
    ben.answer(other)
    assert (other.hand, ben.table["lost"], ann.table["handovers"]) == (hand, [], [])


def test_a_program_never_becomes_host_and_never_answers(evening):
    (ann,) = evening.open("Ann")
    bot, ben = evening.device().connect(program=True).join("Robot"), evening.device().join("Ben")
    assert ann.refusal("make_host", person=bot.me) == "not_possible"
    ann.close()
    again = evening.device().join("Ann")
    evening.wait(2 * WAIT)
    assert (ben.table["host"], bot.may("hand_back", claim=again.claim)) == (ben.me, False)
    ben.answer(again)
    again.do("leave", person=again.me)
    assert ben.table["host"] == ben.me
    ben.do("leave", person=ben.me)
    assert evening.code not in evening.store.logs


def test_a_program_that_is_given_the_hosts_place_does_not_host(evening, trio):
    ann, ben, _ = trio
    bot = evening.device().connect(program=True)
    bot.do("redeem", key=ann.do("link", person=ann.me)["key"])
    evening.wait(2 * WAIT)
    assert ben.may("lobby") and not bot.connect(program=True).may("lobby")


def test_whoever_runs_the_server_can_answer_when_nobody_else_can(evening, trio):
    hands = [it.hand for it in trio]
    evening.restart()
    new = [evening.device().join(name) for name in ("Ann", "Ben", "Cat")]
    new[0].become_owner()
    for device in new:
        new[0].answer(device)
    assert [it.hand for it in new] == hands


def test_an_owners_key_works_once_and_for_an_hour(evening):
    def use(key, device, later=0):
        evening.run(owners.use_key(evening.store, key, device, evening.clock.date() + later))

    used, old = (evening.run(owners.new_key(evening.store, evening.clock.date())) for _ in range(2))
    use(used, "first")
    for key, later in [(used, 0), (old, owners.KEY_SECONDS), ("", 0)]:
        with pytest.raises(Refusal):
            use(key, "second", later)
    assert [evening.run(owners.is_owner(evening.store, it)) for it in ("first", "second")] == [True, False]


def test_with_only_a_junior_left_the_owner_is_the_way_in(evening):
    ann, kid = evening.open("Ann", "Kid")
    kid.do("set_aids", person=kid.me, guidance="junior")
    ann.close()
    evening.wait(2 * WAIT)
    again = evening.device().join("Ann")
    assert again.table["claims"][0]["awaits"] == "owner"
    evening.device().become_owner().answer(again)
    assert again.table["you"] == ann.table["you"]


def test_a_handover_is_announced_until_the_old_device_has_seen_it(evening, trio):
    ann, ben, cat = trio
    me, new = ann.me, hand_over(evening, ann, ben)
    evening.restart()
    assert [it["text"] for it in cat.connect().table["handovers"]] == [
        "Someone at the table gave Ann’s place to another device."
    ]
    assert [it["lost"] for it in ann.http("GET", "tables")["tables"]] == [True]
    assert ann.connect().table["lost"] == [me]
    ann.do("accept", person=me)
    assert (cat.table["handovers"], ann.http("GET", "tables")["tables"], new.connect().me) == ([], [], me)


def test_for_a_week_the_old_device_takes_its_place_back_wherever_it_has_gone(evening, trio):
    ann, ben, _ = trio
    me, hand, thief = ann.me, ann.hand, hand_over(evening, ann, ben)
    accomplice = evening.device().connect()
    accomplice.do("redeem", key=thief.do("link", person=me)["key"])
    evening.clock.time += TAKE_BACK_SECONDS - 1
    ann.connect().do("claim", person=me)
    assert (ann.hand, ann.table["lost"], accomplice.table["you"], ben.table["handovers"]) == (hand, [], [], [])


def test_after_a_week_the_old_device_must_ask(evening, trio):
    ann, ben, _ = trio
    me, new = ann.me, hand_over(evening, ann, ben)
    evening.clock.time += TAKE_BACK_SECONDS
    assert (ann.connect().table["lost"], len(ann.table["handovers"])) == ([], 1)
    ann.ask("claim", person=me)
    assert (ann.table["you"], new.me) == ([], me)


def test_for_a_week_the_new_device_can_do_nothing_that_cannot_be_undone(evening):
    ann, ben = evening.open("Ann", "Ben")
    ann.do("keep", name="Ours")
    ann.do("make_recovery_link")
    new = hand_over(evening, ann, ben)
    tried = [{"type": it} for it in ("erase_records", "stop_keeping", "make_recovery_link")]
    tried += [{"type": "make_host", "person": ben.me}, *({"type": "leave", "person": it.me} for it in (ben, new))]
    assert {new.refusal(**action) for action in tried} == {"not_possible"}
    evening.clock.time += TAKE_BACK_SECONDS
    assert all(new.connect().may(**action) for action in tried)


def test_a_place_that_was_handed_over_cannot_vouch_for_those_who_are_still_away(evening, trio):
    ann, ben, cat = trio
    cat.close()
    new = hand_over(evening, ann, ben)
    assert not new.may("hand_back", claim=evening.device().join("Cat").claim)


def test_the_name_of_someone_who_left_brings_neither_their_cards_nor_their_wins(evening, trio):
    ann, ben, cat = trio
    hand = cat.hand
    cat.do("leave", person=cat.me)
    assert ben.refusal("rename", person=ben.me, name="cat") == "name_taken"
    eve, namesake = let_in(evening, "Eve"), evening.device().join("Cat")
    assert (namesake.table["you"], eve.may("hand_back", claim=namesake.claim)) == ([], False)
    cat.join("Cat")
    if ann.table["kept"]:
        ann.answer(cat)
    assert (cat.hand, ann.table["claims"], ann.table["handovers"]) == (hand, [], [])


def test_two_strangers_with_one_name_become_two_people(evening):
    (ann,) = evening.open("Ann")
    ann.do("keep", name="Ours")
    first, second = evening.device().join("Dan"), evening.device().join("dan")
    ann.answer(first), ann.answer(second)
    assert (first.name, second.name) == ("Dan", "dan 2")


def test_a_curly_apostrophe_is_the_same_name(evening):
    evening.open("D'Arcy")
    assert evening.device().connect().refusal("join", name="D’Arcy") == "name_taken"


def test_a_flood_of_requests_leaves_a_way_in(evening, trio, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS_A_TABLE", 3)
    ann, ben, cat = trio
    ben.close(), cat.close()
    waiting = evening.device().join("Ben")
    for _ in range(5):
        evening.device().join("Cat").close()
    ann.answer(waiting)
    for _ in range(5):
        evening.device().join("Cat")
    ann.answer(latest := evening.device().join("Cat"))
    assert (waiting.name, latest.name, ann.table["claims"]) == ("Ben", "Cat", [])


def test_a_request_that_is_turned_down_says_so_until_it_is_withdrawn(evening, trio):
    ann, ben, _ = trio
    ben.close()
    stranger = evening.device().join("Ben")
    assert [it["waiting"] for it in stranger.http("GET", "tables")["tables"]] == [True]
    ann.answer(stranger, allow=False)
    assert (ann.table["claims"], stranger.connect().table["claims"][0]["text"]) == ([], "Your request was turned down.")
    assert ann.refusal("hand_back", claim=stranger.claim, allow=True) == "stale"
    stranger.do("withdraw", claim=stranger.claim)
    assert stranger.table["claims"] == []


def test_a_shared_device_that_lost_its_storage_gets_all_its_people_back(evening):
    tablet, dan = evening.open("Ann", "Dan")
    tablet.join("Ben").join("Cat").do("deal")
    tablet.close()
    cleared = evening.device().join("Ann").join("Ben").join("Cat")
    for claim in dan.table["claims"]:
        dan.do("hand_back", claim=claim["id"], allow=True)
    assert (cleared.table["you"], cleared.hand) == (tablet.table["you"], [])


def test_a_private_link_works_once(evening, trio):
    ben = trio[1]
    key = ben.do("link", person=ben.me)["key"]
    phone = evening.device().connect()
    phone.do("redeem", id="first", key=key)
    phone.do("redeem", id="first", key=key)
    assert ben.refusal("redeem", key=key) == "bad_key"
    assert phone.hand


def test_two_requests_differ_and_each_can_be_withdrawn_only_by_its_maker(evening, trio):
    ann, ben, _ = trio
    ben.close()
    one, other = evening.device().join("Ben"), evening.device().join("Ben").join("Ben")
    first, second = ann.table["claims"]
    assert first["text"] != second["text"]
    assert str(first["number"]) in first["text"] and str(first["number"]) in one.table["claims"][0]["text"]
    assert other.refusal("withdraw", claim=one.claim) in ("not_yours", "stale")
    one.do("withdraw", claim=one.claim)
    assert ann.table["claims"] == [second]


@pytest.fixture
def shared(evening):
    """The one device of a kept table, which Ann and Ben share, and its recovery link's key."""
    (tablet,) = evening.open("Ann")
    tablet.join("Ben").do("keep", name="Ours")
    tablet.do("watch")
    return tablet, tablet.do("make_recovery_link")["key"]


def test_a_recovery_link_moves_all_who_shared_the_lost_device_and_shuts_it_out(evening, shared):
    (tablet, key), phone = shared, evening.device().connect()
    both = tablet.table["you"]
    phone.do("redeem", key=key)
    assert (phone.table["you"], tablet.table["kept"]["admitted"], tablet.table["lost"]) == (both, False, [])


def test_a_recovery_link_takes_a_place_from_a_member_who_gave_it_to_themselves(evening, shared):
    tablet, key = shared
    eve = let_in(evening, "Eve")
    tablet.close()
    thief = evening.device().join("Ann")
    eve.answer(thief)
    eve.do("redeem", key=thief.do("link", person=thief.me)["key"])
    phone = evening.device().connect()
    phone.do("redeem", key=key)
    assert (phone.table["you"], eve.name, eve.table["handovers"]) == (tablet.table["you"], "Eve", [])


def test_a_new_host_is_asked_for_a_new_recovery_link(evening, shared):
    tablet, key = shared
    cat = let_in(evening, "Cat")
    tablet.do("make_host", person=cat.me)
    assert (cat.table["kept"]["recovery_link"], cat.may("make_recovery_link")) == (None, True)
    assert evening.device().connect().refusal("redeem", key=key) == "bad_key"
