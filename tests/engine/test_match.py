import pytest

import kingspalace as kp
from tests.engine.positions import after, kings_corner, palace


def played(match, *games):
    """Puts prepared games in the place of those that the match deals."""
    for game in games:
        match.next_game()
        match.replace_game(game)
    return match


def won_by_seat_0(*others):
    return after(kings_corner("7D", *others, N="8S"), "play 7D N")


def test_the_first_turn_moves_clockwise_and_wins_are_counted():
    match = played(kp.new_match("kings-corner", 3), won_by_seat_0("3C", "4C"), won_by_seat_0("3C", "4C"))
    assert (match.scores, match.is_over, match.winners, match.next_game().to_move) == ([2, 0, 0], False, [], 2)


def test_penalty_points_add_up_and_the_lowest_total_wins():
    match = played(kp.new_match("kings-corner", 3, ["strategic", {"target": 21}]), won_by_seat_0("KC 3C", "4C"))
    assert (match.scores, match.is_over) == ([0, 11, 1], False)
    assert (played(match, won_by_seat_0("KC", "4C")).is_over, match.winners) == (True, [0])
    with pytest.raises(ValueError, match="match is over"):
        match.next_game()


def test_the_pot_holds_a_chip_a_seat_an_idle_turn_and_a_card_left():
    game = after(kings_corner("7D 6C", "KC 3C", N="8S", rules="strategic"), "play 7D N", "end", "end", "play 6C N")
    assert played(kp.new_match("kings-corner", 2, "chips"), game).scores == [2 + 1 + 2, 0]


def test_tied_winners_share_the_pot_and_the_remainder_stays():
    tie = after(kings_corner("9D", "3C", "4C 5C 6C"), "end", "end", "end")
    match = played(kp.new_match("kings-corner", 3, ["chips", {"target": 11}]), tie)
    assert match.scores == [5, 5, 0]
    assert (played(match, won_by_seat_0("3C", "4C")).scores, match.winners) == ([5 + 1 + 3 + 2, 5, 0], [0])


def test_under_last_loses_the_seat_after_the_loser_is_first():
    game = after(palace("3C", "4C 9D", "5C", rules="party"), "play 3C", "play 4C", "play 5C")
    match = played(kp.new_match("palace", 3, "party"), game)
    assert (match.scores, match.next_game().position()["first"]) == ([1, 0, 1], 2)


def test_a_game_must_end_before_the_next_is_dealt():
    match = kp.new_match("palace")
    match.next_game()
    with pytest.raises(ValueError, match="isn't over"):
        match.next_game()


def test_a_seeded_match_and_its_copy_deal_the_same_games():
    match = played(kp.new_match("kings-corner", seed=4), won_by_seat_0())
    twin = match.copy()
    assert match.next_game().start() == twin.next_game().start()
    assert match.games[1].start()["deck"] != kp.new_match("kings-corner", seed=4).next_game().start()["deck"]
