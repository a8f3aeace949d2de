"""Whatever clients send, the answer is a clear refusal or a sound table, and a refusal changes nothing."""

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingspalace.engine.registry import find_game
from kingspalace.server import messages
from kingspalace.server.identity import read_name
from kingspalace.server.refusal import REFUSABLE, Refusal
from kingspalace.server.routes.socket import MESSAGE
from kingspalace.server.tables import playing
from kingspalace.server.tables.draft import Draft
from kingspalace.server.tables.entries import Room, read_entry
from kingspalace.server.tables.judge import JUDGES
from kingspalace.server.tables.listings import finished_game, table_listing
from kingspalace.server.tables.state import State, fold
from kingspalace.server.tables.viewer import Viewer

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
SMALL = st.integers(0, 4)
LIKELY = {
    "at": SMALL,
    "person": SMALL,
    "seat": SMALL,
    "claim": st.integers(3, 7),
    "on": st.booleans(),
    "allow": st.booleans(),
    "name": st.sampled_from(["Ann", "Ben", "Cat", "Pip"]),
    "level": st.just("easy"),
    "lineup": st.permutations([0, 1, 2]),
    "move": st.sampled_from(["end", "pickup", "flip 1"]),
    "key": st.just("key"),
    "game": st.sampled_from([None, "palace", "kings-corner"]),
    "rules": st.sampled_from([None, "standard", "party", {"target": 1, "scoring": "penalty"}]),
}
DEVICES = ["ann", "ben", "cat"]


def actions(value_of):
    def of(action):
        fields = {name: value_of(LIKELY[name]) for name in action.__struct_fields__ if name in LIKELY}
        return st.fixed_dictionaries({"type": st.just(action.__struct_config__.tag), **fields})

    return st.one_of(*map(of, JUDGES)).map(lambda message: json.dumps(message).encode())


class NoLine:
    send = dismiss = None


class Evening:
    """A table with no server: Ann, Ben and a bot, dealt in."""

    def __init__(self):
        self.state = State(Room("kings-corner", find_game("kings-corner").rulebook.combine(None)))
        self.log = []
        self.viewers = [Viewer(device, NoLine, screen=False, link="") for device in DEVICES]
        self.send("ann", b'{"type": "join", "name": "Ann"}')
        self.send("ben", b'{"type": "join", "name": "Ben"}')
        self.send("ann", b'{"type": "add_bot", "level": "easy"}')
        self.send("ann", b'{"type": "deal"}')

    def send(self, device, data):
        def judge(draft):
            action = messages.read(data, MESSAGE)
            JUDGES[type(action)](draft, action)

        self.act(device, judge)

    def finish_the_game(self):
        while self.state.phase == "playing" and self.state.room.paused is None:
            game = self.state.play.game
            step = playing.Moved(game.to_move, str(game.legal_moves(game.to_move)[0]))
            self.act(None, lambda draft, step=step: draft.take(step), check=False)

    def act(self, device, judge, check=True):
        before = check and facts(self.state)
        draft = Draft(self.state, device, {"ann", "cat"})
        try:
            judge(draft)
        except REFUSABLE:
            draft = None
        assert not check or facts(self.state) == before
        if draft and draft.room.guests() and (entry := draft.entry(None)):
            self.log.append(msgspec.json.encode(entry))
            self.state = draft.state
            if check:
                self.check()

    def check(self):
        room = self.state.room
        assert room.people[room.host].device and room.people[room.owner].device
        assert room.paused is None or room.people[room.paused].device
        assert all(room.people[claim.person].device for claim in room.claims)
        assert len({person.name.casefold() for person in room.people.values()}) == len(room.people)
        for order in (room.lineup, room.seats):
            assert len(set(order) & room.people.keys()) == len(order) <= find_game(room.game).max_players
        table_listing("CODE", self.state), finished_game(self.state)
        for viewer in self.viewers:
            viewer.news("CODE", self.state, frozenset(), [], None)


def facts(state):
    play = state.play
    return msgspec.json.encode(
        [
            state.room,
            state.entries,
            play and [play.game.position(), play.match.scores, *msgspec.structs.astuple(play)[2:]],
        ]
    )


@settings(max_examples=100)
@given(
    st.lists(st.tuples(st.sampled_from(DEVICES), st.none() | actions(lambda likely: likely)), min_size=15, max_size=30)
)
def test_any_evening_leaves_a_sound_table_that_its_log_rebuilds(steps):
    evening = Evening()
    for device, message in steps:
        if message is None:
            evening.finish_the_game()
        else:
            evening.send(device, message)
    assert facts(fold([read_entry(entry) for entry in evening.log])) == facts(evening.state)


@settings(max_examples=200)
@given(actions(lambda likely: likely | ANY_JSON) | st.binary(), st.booleans())
def test_any_message_is_refused_or_leaves_a_sound_table(message, in_lobby):
    evening = Evening()
    if in_lobby:
        evening.send("ann", b'{"type": "lobby"}')
    evening.send("ann", message)
    evening.check()


@given(st.text(st.characters()))
def test_any_name_is_refused_or_is_one_line_that_reads_back_the_same(typed):
    try:
        name = read_name(typed)
    except Refusal:
        return
    assert name.encode().decode().splitlines() == [name] == [read_name(name)]


@pytest.mark.parametrize("name", ["[" * 20, '\\"' + "{" * 20])
def test_brackets_in_a_string_are_not_nesting(name):
    assert messages.read(json.dumps({"type": "join", "name": name}).encode(), MESSAGE).name == name
