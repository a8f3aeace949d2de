import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kingspalace as kp
from kingspalace.engine.files.record import LARGEST_RECORD, read_record
from tests.engine.damage import check_fit_for_players, damaged

TABLES = [
    ("palace", 2, None),
    ("palace", 4, "party"),
    ("palace", 10, ["pub", {"jokers": 2, "reset": ["2", "X"], "try_stock": True, "face_up_fail": "take_card"}]),
    ("kings-corner", 2, None),
    ("kings-corner", 6, ["chips", {"dealt_kings": "corner"}]),
]
NAMES = ['Zoë "Z" O’Neil', "李 明 👩‍👧"]


def played(name, players, rules, seed=1, moves=None, from_the_middle=False):
    game = kp.new_game(name, players, rules, seed=seed, first=seed % players)
    bots = [kp.make_bot("easy", seed=seed)] * players
    kp.play_out(game, bots)
    if from_the_middle:
        game = kp.from_position(game.rewound(len(game.history) // 2).position())
        kp.play_out(game, bots)
    return game if moves is None else game.rewound(moves)


def essence(game):
    return game.start(), [(seat, str(move)) for seat, move in game.history], game.position()


DEALT = kp.to_record(played("palace", 2, "party"), NAMES)
LAID_OUT = kp.to_record(played("kings-corner", 2, None, from_the_middle=True), NAMES)
RESULTS = [kp.from_record(text).result for text in (DEALT, LAID_OUT)]
LAST_CARD = re.search(r' \w+"]\n\n', DEALT)[0].rstrip()


@given(st.sampled_from(TABLES), st.integers(0, 999), st.none() | st.integers(0, 30), st.booleans())
def test_any_game_replays_exactly(table, seed, moves, from_the_middle):
    game = played(*table, seed, moves, from_the_middle)
    text = kp.to_record(game)
    assert essence(kp.from_record(text)) == essence(game)
    assert max(map(len, text.splitlines())) <= 72


@given(
    st.lists(
        st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from(' \n"\\[]{}#>“\u00a0\ufeff')),
        min_size=2,
        max_size=2,
    )
)
def test_any_names_come_back_even_rewrapped(names):
    text = kp.to_record(kp.new_game("palace", seed=1), names)
    assert read_record(text.encode()).names == names
    assert read_record(text.replace(" ", "\r\n")).names == names


def test_a_record_reads_as_people_would_write_it():
    position = {"game": "kings-corner", "hands": [["7D", "KS"], ["2C"]], "piles": {"N": ["8S"]}}
    game = kp.from_position(position)
    game.play(0, "play 7D N")
    game.play(0, "play KS NE")
    typed = """
        [Kingspalace "1"]  # by hand
        [Game "King's Corner"] [Players "2"] [Rules "standard"]
        [Position {"hands": [["7d", "K♠"], ["2C"]], "piles": {"N": ["8S"]}}]
        1. 0: play 7♦ n  2. 0: play KS NE
        [Result "out; winners 0; places 1 2; points 0 1"]
    """
    assert essence(kp.from_record(typed)) == essence(game)
    assert read_record(typed).names == ["Seat 0", "Seat 1"]


JOURNEYS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "big-endian utf-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "upper case": str.upper,
    "lower case": str.lower,
    "blank lines and trailing spaces": lambda text: "\n\n" + text.replace("\n", " \t\n\n"),
    "narrow": lambda text: textwrap.fill(text, 30, break_long_words=False, break_on_hyphens=False),
    "one line": lambda text: text.replace("\n", " "),
    "quoted in a reply": lambda text: textwrap.indent(text, "> > "),
    "signed": lambda text: text + "\n-- \nLove, Gran",
    "in a message": lambda text: f"Hi Ann [at last],\n1. Look at move 9: {text}\nSent from my iPhone",
    "in a code fence": lambda text: f"Our game:\n```text\n{text}```\nWhat went wrong?",
    "quoted below a reply": lambda text: "Well played!\n\nOn Tuesday, Bo wrote:\n" + textwrap.indent(text, "> "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r'(?<=[\s\[{])"', "“", text).replace('"', "”"),
}


@pytest.mark.parametrize("text", [DEALT, LAID_OUT], ids=["dealt", "laid out"])
@pytest.mark.parametrize("journey", JOURNEYS)
def test_notepad_and_email_change_nothing(text, journey):
    record = read_record(JOURNEYS[journey](text))
    assert essence(record.game) == essence(kp.from_record(text))
    assert [name.lower() for name in record.names] == [name.lower() for name in NAMES]


@pytest.mark.parametrize(
    ("text", "old", "new", "reason"),
    [
        (DEALT, '[Kingspalace "1"]', '[Kingspalace "2"]', "Upgrade"),
        (DEALT, '[Kingspalace "1"]', "Dear Ann,", "not a game record"),
        (DEALT, '[Kingspalace "1"]', '[Seat0 "Al"] [Kingspalace "1"]', "must come after"),
        (DEALT, "ending=last_loses", "ending=never", "Unknown ending value"),
        (DEALT, "lower=none", "lower=7", "can't be both"),
        (DEALT, LAST_CARD, ' 1Z"]', "is not a card"),
        (DEALT, LAST_CARD, ' AS AS"]', "AS appears"),
        (DEALT, LAST_CARD, " 2C]", "Deck. should end here"),
        (DEALT, "1. 0: choose", "1. 0: choose" + " 2C" * 999, "far too long"),
        (LAID_OUT, '"stock": [', '"stock": ["1Z", ', "is not a card"),
        (LAID_OUT, '"to_move":', '"to_mov":', 'Did you mean "to_move"'),
        (LAID_OUT, "[Position {", '[Position {"a": ' + "[" * 5000, "far more than"),
        (DEALT, '[Rules "', '[Rules "' + "pub " * 999, "far more than"),
        (DEALT, '"palace"', '"palice"', 'Did you mean "palace"'),
        (DEALT, '[Players "2"]', '[Players "11"]', "2 to 10 players"),
        (DEALT, '[Players "2"]', '[Game "palace"]', "appears twice"),
        (DEALT, "[Seat1", "[Seat2", "seats are 0 to 1"),
        (DEALT, "[Rules", "[Rulez", 'Did you mean "Rules"'),
        (DEALT, "hand_size=3", "hand_sise=3", 'Did you mean "hand_size"'),
        (DEALT, '[First "1"]', '[First "7"]', "from 0 to 1"),
        (DEALT, '[Deck "', "[Deck ", "neither a heading"),
        (DEALT, "10. ", "11. ", "Move 10 should come here"),
        (DEALT, "1. 0: choose", "1. 0: chose", "is not a move"),
        (DEALT, "2. 1: choose", "2. 0: choose", "already laid"),
        (DEALT, '[Result "out', '[Result "stalemate', "another result"),
        (LAID_OUT, '"stock":', '"stock"', "can't be read"),
        (LAID_OUT, "[Position {", '[Position {"stok": [],', 'Did you mean "stock"'),
    ],
    ids=lambda value: "" if "\n" in value else value[:30],
)
def test_a_broken_record_names_its_line_and_the_reason(text, old, new, reason):
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(kp.RecordError, match=f"^Line {line}: .*{reason}") as refusal:
        kp.from_record(text.replace(old, new, 1))
    check_fit_for_players(refusal.value)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (DEALT.encode("utf-16-be"), "encoding UTF-8"),
        (kp.to_record(kp.new_game("palace", 2, seed=1), ["Бабушка", "Bo"]).encode("cp1251"), "encoding UTF-8"),
        (DEALT[: DEALT.index("[Result")], "cut short"),
        (DEALT[: DEALT.index("[Result")] + "Sent from my iPhone", "cut short"),
        (f"The first:\n{DEALT}\nAnd the second:\n{DEALT}", "one game"),
        (DEALT + DEALT, "one game"),
        (re.sub(r"\[First.*", "", DEALT), '"First" is missing'),
        (" " * (LARGEST_RECORD + 1), "too large"),
        (None, "text or bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 30 else "",
)
def test_what_is_not_one_whole_record_is_refused(data, reason):
    with pytest.raises(kp.RecordError, match=reason):
        kp.from_record(data)


@pytest.mark.parametrize(
    ("name", "shown"), [("x" * 250_000, "x" * 199 + "…"), ("a\ud800", "a\ufffd")], ids=["long", "half"]
)
def test_a_name_that_cannot_be_shown_is_mended_and_the_record_opens(name, shown):
    assert read_record(kp.to_record(kp.new_game("palace", seed=1), [name, "Bo"])).names == [shown, "Bo"]


def test_each_seat_needs_a_name():
    with pytest.raises(kp.RecordError, match="list of 3 names"):
        kp.to_record(kp.new_game("palace", 3), NAMES)


@settings(max_examples=150)
@given(damaged(DEALT) | damaged(LAID_OUT))
def test_any_damage_gives_a_game_or_a_line_number(text):
    try:
        record = read_record(text)
    except kp.RecordError as error:
        assert re.match(r"Line \d+: \S", str(error))
        check_fit_for_players(error)
    else:
        assert record.game.result in RESULTS
        assert len("".join(record.names).encode()) < 2000


@given(st.binary())
def test_other_files_are_refused(data):
    with pytest.raises(kp.RecordError):
        kp.from_record(data)


def test_the_example_in_the_docs_is_a_record(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "programmers" / "files.md").read_text(encoding="utf-8")
    record = read_record(page.split("```text\n")[1].partition("```")[0])
    assert (record.names, record.game.result.winners) == (["Ann", "Bo"], [0])
