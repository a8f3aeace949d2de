"""A client can ask for all that its seat has seen."""

import pytest

from kingspalace.engine.transcripts import read_view
from kingspalace.tables import history


def fetch(device):
    events = []
    while True:
        device.write({"type": "history", "id": "h", "since": len(events)})
        page = device.heard[-1]
        events += page["events"]
        if len(events) == page["total"]:
            return read_view(page, events)


@pytest.mark.parametrize("hello", [{}, {"screen": True}, {"covered": True}])
def test_it_comes_in_pages_and_is_for_the_seat_that_the_socket_is_shown(evening, trio, hello, monkeypatch):
    monkeypatch.setattr(history, "EVENTS_A_PAGE", 5)
    evening.play_to_the_end(until=lambda: len(evening.state.play.game.history) > 10)
    view, real = fetch(trio[1].connect(**hello)), evening.state.play.game.view(None if hello else 1)
    assert (view.to_dict(), view.events) == (real.to_dict(), real.events)


def test_a_watcher_gets_no_hand(evening, trio):
    view = fetch(evening.device().connect())
    assert view.seat is None
    assert not any(event.cards for event in view.events if event.kind in ("dealt", "drew"))


def test_there_is_none_before_the_deal(evening):
    (ann,) = evening.open("Ann")
    assert ann.refusal("history") == "wrong_phase"
