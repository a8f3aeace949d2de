"""Past a limit, a client is refused at once and clearly, and others are not."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from harness.server_process import PATIENCE, ServerProcess
from kingspalace.server import limits
from kingspalace.tables.limits import MESSAGE_BYTES, PEOPLE_A_TABLE
from kingspalace.tables.refusal import Refusal
from tests.server.client import HTTP


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("limited"), client_limits=True) as process:
        yield process


def behind_proxy(address):
    return {"X-Forwarded-For": address}


def closing_code(device):
    with pytest.raises(ConnectionClosed) as closed:
        device.next("nothing")
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (json.dumps({"type": "join", "name": "x" * MESSAGE_BYTES}), "too_large"),
        ('{"type": "ping", "more": ' + "[" * 5000 + "]" * 5000 + "}", "too_large"),
        ("", "bad_request"),
        (b"\xff\xfe", "bad_request"),
        ('{"type": "dance"}', "bad_request"),
        ('{"type": "move", "at": 1e99, "move": "end"}', "bad_request"),
    ],
    ids=["large", "deep", "empty", "binary", "unknown", "huge number"],
)
def test_a_bad_message_is_refused_and_the_socket_goes_on(pair, frame, code):
    ann, _ = pair
    ann.socket.send(frame)
    assert ann.next("refused")["code"] == code
    ann.do("deal")


def test_a_refusal_carries_the_id_of_a_malformed_action(pair):
    assert "`at`" in pair[0].ask("move", move="end")["message"]


@pytest.mark.parametrize("streamed", [False, True])
def test_a_large_upload_is_refused(device, streamed):
    content = b" " * (MESSAGE_BYTES + 1)
    answer = device().http("POST", "rules/read", content=iter([content]) if streamed else content)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_a_short_token_is_refused(pair, device):
    weak = device(token="1234")
    assert weak.http("GET", "tables").status_code == 401
    weak.dial(pair[0].code).send("hello", token=weak.token)
    assert (weak.next("refused")["code"], closing_code(weak)) == ("bad_token", 4400)


def test_an_unknown_table_closes_the_socket_for_good(device):
    lost = device().dial("AAAAAA")
    lost.send("hello", token=lost.token)
    assert (lost.next("refused")["code"], closing_code(lost)) == ("no_table", 4404)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_write_nor_connect(pair, device, origin):
    answer = device().http("POST", "tables", {"Origin": origin}, json={"game": "palace"})
    assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"):
        device().dial(pair[0].code, origin=origin)


def test_our_own_page_can(server, device):
    assert device().http("POST", "tables", {"Origin": server.url[:-1]}, json={"game": "palace"}).status_code == 200


def test_guessing_codes_is_stopped_for_the_guessers_whole_ipv6_network(limited, device):
    ann = device(limited).open()
    guesses = [ann.http("GET", "tables/BBBBBB", behind_proxy(f"2001:db8::{n}")).status_code for n in range(40)]
    assert (guesses[:30], guesses[-1]) == ([404] * 30, 429)
    assert ann.http("GET", f"tables/{ann.code}", behind_proxy("2001:db8:1::1")).status_code == 200


def test_one_address_opens_only_so_many_tables(limited, device):
    def status(address):
        return device(limited).http("POST", "tables", behind_proxy(address), json={"game": "palace"}).status_code

    statuses = [status("192.0.2.1") for _ in range(125)]
    assert (statuses[:120], statuses[-1], status("192.0.2.2")) == ([200] * 120, 429, 200)


def test_one_address_holds_only_so_many_sockets(limited, device):
    code = device(limited).open().code
    for _ in range(100):
        allowed = device(limited).dial(code, additional_headers=behind_proxy("192.0.2.3"))
        allowed.send("hello", token=allowed.token)
        assert allowed.read()["type"] == "rules"
    last = device(limited).dial(code, additional_headers=behind_proxy("192.0.2.3"))
    assert (last.read()["code"], closing_code(last)) == ("too_many", 4429)


def test_a_flood_of_messages_is_refused(limited, device):
    flooder = device(limited).dial(device(limited).open().code, additional_headers=behind_proxy("192.0.2.4"))
    flooder.send("hello", token=flooder.token)
    for _ in range(2000):
        flooder.send("ping")
    assert flooder.next("refused")["code"] == "too_fast"


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    rate = limits.Rate(2, 10, "Slow down.")
    rate.spend("ann"), rate.spend("ann")
    with pytest.raises(Refusal, match="Slow down"):
        rate.spend("ann")
    now[0] += 5
    rate.evict_idle_clients()
    rate.spend("ann")
    with pytest.raises(Refusal):
        rate.spend("ann")


def test_a_table_holds_only_so_many_people(pair):
    ann, _ = pair
    for guest in range(PEOPLE_A_TABLE - 2):
        ann.do("join", name=f"Guest {guest}")
    assert ann.refusal("join", name="One more") == "table_full"


def test_a_stalled_reader_is_dropped_and_the_table_plays_on(server, device):
    ann = device().open("palace", name="Ann")
    stalled = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    with stalled:
        client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/v1/tables/{ann.code}/socket"))
        stalled.sendall(client.connect().serialize())
        assert stalled.recv(4096).startswith(b"HTTP/1.1 101")

        def frame(**message):
            return Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True)

        stalled.sendall(frame(type="hello", token="b" * 32) + frame(type="join", name="Ben"))
        ann.until(lambda: len(ann.table["people"]) == 2).do("deal")
        stalled.settimeout(0.2)
        # Each is answered with a refusal as long as itself, which is never read.
        flood, unsent = frame(type="ping" * 40, id="x" * 200) * 500, b""
        for _ in range(1000):
            if ann.sync().person("Ben")["away"]:
                break
            with suppress(TimeoutError, ConnectionError):
                unsent = (unsent or flood)[stalled.send(unsent or flood) :]
        assert ann.person("Ben")["away"]
    assert ann.move()["type"] == "ok"
    assert HTTP.get(server.url + "health").status_code == 200


def test_a_large_wrong_file_is_refused_and_costs_its_address_nothing(limited):
    headers = behind_proxy("10.0.7.7") | {"Authorization": f"Bearer {'f' * 32}"}
    for _ in range(2):
        answer = HTTP.post(f"{limited.url}api/v1/progress/file", content=b"x" * 20_000_000, headers=headers)
        assert "isn’t a file that Kings Palace saved" in answer.json()["message"]
    assert HTTP.post(f"{limited.url}api/v1/tables", json={"game": "palace"}, headers=headers).status_code == 200


def test_an_address_that_has_stored_its_fill_must_wait():
    stored = limits.ClientLimits(enforced=True).stored
    stored.charge("home", 499_000_000)
    stored.check("home")
    stored.charge("home", 2_000_000)
    stored.check("next door")
    with pytest.raises(Refusal, match="500 MB today"):
        stored.check("home")
