import asyncio

import pytest

from harness.waiting import eventually
from kingspalace.terminal.screen.app import Chooser
from tests.terminal.driving import dealt, in_a_loop, own_moves, seated, table_at


def palace(hand, **position):
    return table_at("palace", **{"hands": [hand.split(), ["AS", "AD", "AC"]], "pile": ["5C"], **position})


def kings_corner(**position):
    piles = {"N": ["8S"], "E": ["4H", "3S"], "S": ["5S"], "W": ["QH"]}
    return table_at("kings-corner", hands=[["2C", "7D", "KS"], ["AS", "AC"]], piles=piles, **position)


def giving():
    return table_at("palace", rules={"give": ["9"]}, hands=[["9C", "9D", "3C"], ["AS"], ["AD"]], pile=["KC"])


async def made(connection, *moves):
    await eventually(lambda: len(own_moves(connection)) >= len(moves))
    assert own_moves(connection) == list(moves)


@pytest.mark.parametrize(("game", "rules"), [("palace", "party"), ("kings-corner", None)])
@in_a_loop
async def test_a_whole_game_needs_only_the_keyboard_and_leads_to_the_next(game, rules):
    connection = dealt(game, 2, rules, "random", seed=5)
    async with seated(connection) as me:
        if game == "palace":
            await me.press(*["left"] * 2, "enter", "left", "enter", "left", "enter")
        while not me.scene.result:
            await me.press("enter")
            await eventually(lambda: not connection._unanswered)
        await me.sees("match score 1")
        assert me.scene.game.highlights[-1] in me.text
        await me.press("enter")
        await eventually(lambda: me.scene.game.number == 2)


@in_a_loop
async def test_cards_and_piles_move_by_two_clicks_in_a_window_of_any_size():
    connection = kings_corner()
    async with seated(connection, size=(131, 41)) as me:
        for origin, target in (("7D", "N"), ("KS", "SW"), ("E", "S")):
            at = me.scene.game.at
            await me.click(origin)
            await me.click(target)
            await eventually(lambda at=at: me.scene.game.at != at)
        await made(connection, "play 7D N", "play KS SW", "move E S")
        await me.click("key R")
        await me.sees("How to play")


@in_a_loop
async def test_a_move_that_wont_go_gets_the_engines_sentence():
    connection = kings_corner()
    async with seated(connection) as me:
        await me.press("2", "enter")
        await me.click("N")
        await me.sees("2♣ can't go on 8♠: it needs a red 7.")
        await me.press("e")
        await me.sees("You can't end your turn yet")
        assert not own_moves(connection)


@in_a_loop
async def test_a_slip_can_be_taken_back():
    connection = kings_corner()
    async with seated(connection) as me:
        await me.press("7", "enter", "enter")
        await me.sees("U take back")
        await me.press("u")
        await eventually(lambda: "7D" in me.scene.hand)
        assert "You played" not in me.text
        assert not own_moves(connection)


@pytest.mark.parametrize(
    ("keys", "move"), [(["enter"], "play 7C 7D 7H"), (["2"], "play 7C 7D"), (["right", "enter"], "play 7C")]
)
@in_a_loop
async def test_a_rank_asks_how_many(keys, move):
    connection = palace("3C 7C 7D 7H")
    async with seated(connection) as me:
        await me.press("enter")
        await me.sees("How many 7s?")
        await me.press(*keys)
        await made(connection, move)


@in_a_loop
async def test_a_needless_pick_up_asks_twice():
    connection = palace("9C", rules={"voluntary_pickup": True})
    async with seated(connection) as me:
        await me.press("p")
        await me.sees("You could play instead.")
        assert not own_moves(connection)
        await me.press("enter")
        await made(connection, "pickup")


@in_a_loop
async def test_picking_up_asks_which_face_up_card_goes_too():
    connection = palace("", face_up=[["3C", "4D"], []], rules={"face_up_fail": "take_card"})
    async with seated(connection) as me:
        await me.press("p")
        await me.click("With the 3")
        await made(connection, "pickup 3C")


@in_a_loop
async def test_a_blind_card_is_flipped_by_its_slot():
    connection = palace("", face_down=[["9C", None, "3D"], []])
    async with seated(connection) as me:
        await me.click("slot 3")
        await made(connection, "flip 3")
        await eventually(lambda: "You flipped 3♦, and it wouldn't go." in me.scene.log)


@pytest.mark.parametrize(("key", "mover"), [("enter", 0), ("n", 1)])
@in_a_loop
async def test_an_out_of_turn_chance_waits_to_be_taken_or_let_go(key, mover):
    connection = palace("5D 9C", pile=["5C", "5H", "5S"], to_move=1, rules="out-of-turn-fours")
    async with seated(connection, until="You can make four 5s") as me:
        assert not connection.game.history
        await me.press(key)
        await eventually(lambda: connection.game.history)
        assert connection.game.history[0][0] == mover


@pytest.mark.parametrize(
    "make",
    [
        kings_corner,
        giving,
        lambda: palace("3C 7C 7D"),
        lambda: palace("3C"),
        lambda: dealt("palace", 2, None, "easy"),
    ],
)
@in_a_loop
async def test_enter_plays_a_hint(make):
    connection = make()
    async with seated(connection) as me:
        await me.press("h")
        await me.sees("winning:")
        advised = me.scene.hint.offer.move
        await me.press("enter")
        await made(connection, advised)


@in_a_loop
async def test_the_rule_sheet_is_for_the_rules_in_force_and_opens_while_a_bot_thinks():
    class Endless:
        async def run(self, *_):
            await asyncio.Event().wait()

    options = {"paced": True, "thinker": Endless()}
    connection = palace("9C", to_move=1, rules="waiting-eights", level="hard", options=options)
    async with seated(connection, until="Waiting for Pip", size=(80, 60)) as me:
        await me.press("r")
        await me.sees("Eights")
        await me.press("escape")
        await me.sees("H hint")
        await me.press("l")
        await me.sees("What happened")


@in_a_loop
async def test_a_small_window_says_what_it_needs_until_it_grows():
    async with seated(palace("9C"), until="80×24", size=(60, 20)) as me:
        await me.pilot.resize_terminal(80, 24)
        await me.sees("5 or higher")


@in_a_loop
async def test_with_no_game_named_it_asks():
    app = Chooser([("King's Corner", "One game"), ("Palace", "Another")])
    async with app.run_test() as pilot:
        await pilot.press("down")
        await eventually(lambda: app.query_one("OptionList").highlighted == 1)
        await pilot.press("enter")
        await eventually(lambda: app.return_value)
    assert app.return_value == 1


@in_a_loop
async def test_the_pile_is_given_by_a_card_a_count_and_a_seat():
    connection = giving()
    async with seated(connection) as me:
        await me.press("enter", "2")
        await me.sees("Who takes the pile?")
        await me.press("escape", "enter", "1")
        await me.click("seat 2")
        await made(connection, "play 9C to 2")
