"""What you see is what you hit: all that shows of a card is that card, and nothing covers a rank in the hand."""

from pathlib import Path

import pytest

import kingspalace as kp
from tests.browser.board.positions import PACK, RANKS, kings_corner, palace
from tests.browser.driver import offered, rank, read

SWEEP = Path(__file__).with_name("sweep.js").read_text(encoding="utf-8").rstrip(";\n")
PILES = {"N": "9S", "E": "JH 10C", "S": "5D", "W": "4S", "NE": "KS QD"}
LOOSE = [card for card in PACK if card not in [*" ".join(PILES.values()).split(), "AC", "AD"]]
AIDS = {
    "no aid": {},
    "easy to see": {"easyToSee": True},
    "a junior's hand alone": {"easyToSee": True, "guidance": "junior", "handOnly": True},
}
LAYOUTS = [("small", "easy to see"), ("desktop", "no aid"), ("desktop", "easy to see")]
LAYOUTS += [(size, aid) for size in ("phone", "landscape") for aid in AIDS]


def tables():
    """One fan, and rows; for Palace also stacks, table cards and the choice of face-up cards."""
    for count in (7, 12, 20):
        yield kings_corner(" ".join((LOOSE[4::7] + LOOSE[::7] + LOOSE[2::7] + LOOSE[5::7])[:count]), **PILES)
    for ranks, pairs in ((6, 1), (12, 8)):
        hand = [it + "H" for it in RANKS[:ranks]] + [it + "C" for it in RANKS[ranks - pairs : ranks]]
        yield palace(" ".join(hand), pile="6S", up="AD 4D", down="5S 8S", other="3S")
    yield palace(up="9C 4D JD", down="5H 6H 2C", pile="8D")
    yield kp.new_game("palace", 2, {"hand_size": 7}, seed=1)


def is_about(outcome, key, game):
    """Whether a move that was sent, or what was picked, is about this card, its stack of one rank, or its pile."""
    place, card, *_ = key.split("/")
    kind, *words = outcome.split()
    if place == "ghost":
        return kind != "pick" and (words[-1:] == [card] or (card, kind) == ("pile", "play"))
    if game.name == "palace":
        cards = [word.split("/")[1] if kind == "pick" else word for word in words]
        return card in cards or (place.startswith("hand") and {rank(it) for it in cards} == {rank(card)})
    if place in PILES:
        return words[0].split("/")[0] == place or words[-1] == place if words else False
    return words[:1] == [key if kind == "pick" else card]


@pytest.mark.parametrize(("size", "aid"), LAYOUTS)
def test_all_that_shows_of_a_card_is_that_card_and_every_rank_in_the_hand_reads(open_board, size, aid):
    board = open_board("phone" if size == "small" else size)
    if size == "small":
        board.page.set_viewport_size({"width": 320, "height": 568})
    wrong, covered = {}, []
    for table in tables():
        offered(board.seat(table, **AIDS[aid]).page)
        game = board.game
        held = len(game.view(0).hand)
        places = ["hand:0/", "ghost/"] if held else ["face_up:0/"]
        if (game.name, held) == ("kings-corner", 7):
            places += [f"{pile}/" for pile in PILES]
        cards = read(board.page, SWEEP, ", ".join(f"[data-key^='{place}']" for place in places))
        for key, card in cards.items():
            if strays := [outcome for outcome in card["taps"] if not is_about(outcome, key, game)]:
                wrong[game.name, held, key] = strays
            if key.startswith(("hand", "face_up")) and not card["buried"] and not (card["taps"] and card["reads"]):
                covered.append((game.name, held, key))
        assert sum(key.startswith(("hand", "face_up")) for key in cards) == (held or 3)
    assert (wrong, covered) == ({}, [])
