"""Easy to see: large text, larger cards everywhere, and playable cards that rise."""

import pytest

import kingspalace as kp
from tests.browser.board.lone_board import LoneBoard
from tests.browser.board.positions import kings_corner, palace, under_way
from tests.browser.board.test_fit import assert_fits
from tests.browser.cut_off_text import cut_off_text
from tests.browser.driver import offered, read, tap
from tests.browser.screens import SCREENS
from tests.browser.text_sizes import small_text

CARDS = """() => Object.fromEntries([...document.querySelectorAll(".sprites .sprite")].map((sprite) => [
  sprite.dataset.key,
  {
    width: parseFloat(sprite.style.width),
    top: sprite.getBoundingClientRect().top,
    shade: getComputedStyle(sprite.firstChild, "::after").backgroundColor,
  },
]))"""
IN_LANGUAGE = """async (code) => {
  const [{ catalogues }, { useCatalogue }] = await Promise.all([import("./language.js"), import("./words.js")]);
  useCatalogue(await catalogues.fetch(code));
}"""
CROWDED_OUT = """() => {
  const [names, notes, counts] = ["name", "note", "count"].map((it) => [...document.querySelectorAll(`span.is-${it}`)]);
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  };
  const isCut = (it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 4;
  return [
    ...names.filter((name) => isCut(name) && name.parentNode.querySelector(".is-kind, .is-note")),
    ...notes.filter((note) => isCut(note) || counts.some((count) => meet(count, note))),
    ...[...document.querySelectorAll(".spot.button")].filter(isCut),
  ].map((it) => it.textContent);
}"""
CLEAR = "rgba(0, 0, 0, 0)"


def cards(page):
    offered(page)
    return read(page, CARDS)


@pytest.mark.parametrize("size", SCREENS)
def test_text_is_large_and_so_is_every_card_that_can_be_read(open_board, size):
    board = open_board(size)
    for game in (under_way("kings-corner", 3, 0), under_way("palace", 3, 14), kp.new_game("palace", 2, seed=1)):
        usual = cards(board.seat(game).page)
        for setting in ("largeCards", "easyToSee"):
            large = cards(board.seat(game, **{setting: True}).page)
            # Other people's hands are only backs.
            read_from = [key for key in usual if not key.startswith(("hand:1", "hand:2"))]
            widths = {key: (usual[key]["width"], large[key]["width"]) for key in read_from}
            assert not {key: pair for key, pair in widths.items() if pair[1] <= pair[0]}, (game.name, setting)
        assert_fits(board.page)
        assert not small_text(board.page)


@pytest.mark.parametrize(
    ("position", "playable", "other"),
    [(kings_corner("7D 2S", N="8S", E="4H", S="4D", W="QH"), "7D", "2S"), (palace("4C 9D", pile="8S"), "9D/0", "4C/0")],
)
def test_playable_cards_rise_and_the_rest_are_not_greyed(open_board, position, playable, other):
    board = open_board()
    assert cards(board.seat(position).page)[f"hand:0/{other}"]["shade"] != CLEAR
    easy = cards(board.seat(position, easyToSee=True).page)
    assert easy[f"hand:0/{other}"]["shade"] == CLEAR
    assert easy[f"hand:0/{other}"]["top"] - easy[f"hand:0/{playable}"]["top"] > 15


@pytest.mark.parametrize(("width", "language"), [(360, "en"), (320, "de"), (320, "nl")])
def test_a_name_comes_before_a_level_and_no_tag_or_button_is_cut(open_board, monkeypatch, width, language):
    bare = LoneBoard.frame

    def frame(board):
        seats = [{"bot": "medium", "face": "pip"}] * board.game.players
        more = {"names": ["Ada", "Dorothea", "Bartholomew", "Cleo"], "seats": seats, "takeBack": True}
        return bare(board) | more | {"automatic": {"move": "end", "seconds": 1}}

    monkeypatch.setattr(LoneBoard, "frame", frame)
    board = open_board()
    board.page.set_viewport_size({"width": width, "height": 640})
    if language != "en":
        board.page.evaluate(IN_LANGUAGE, language)
    choices = {"try_stock": True, "voluntary_pickup": True}
    tables = [
        (kings_corner("2S", N="8S", E="4H", S="4D", W="QH"), None),
        (under_way("kings-corner", 3, 0), None),
        (under_way("palace", 4, 12), None),
        (kp.new_game("palace", 3, seed=1), None),
        (palace("4C", pile="9D 9H", to_move=1), None),
        (palace("4C", pile="9D 9H", stock="5C", rules=choices), None),
        (palace("JC", pile="9D 9H", rules=choices), "pickup"),
        (palace("JC JD JH", pile="9D 9H"), "hand:0/JC/0"),
    ]
    faults = []
    for table, key in tables:
        offered(board.seat(table, easyToSee=True).page)
        if key:
            tap(board.page, key)
        faults += read(board.page, CROWDED_OUT) + [it for it in cut_off_text(board.page) if "is-name" not in it]
    assert faults == []
