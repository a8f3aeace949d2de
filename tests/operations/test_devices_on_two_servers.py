"""A device that is shut out on one server, while its socket is open on another."""

from contextlib import ExitStack, closing

import pytest

from harness.server_process import ServerProcess
from kingspalace.tables.identity import fingerprint
from tests.postgresql import run_sql
from tests.server.client import Device


@pytest.fixture(scope="module")
def servers(postgresql, tmp_path_factory):
    database = postgresql.new_database()
    with ExitStack() as running:
        yield [running.enter_context(ServerProcess(tmp_path_factory.mktemp("server"), database=database)) for _ in "ab"]


@pytest.fixture
def linked(servers):
    with closing(Device(servers[0])) as old, closing(Device(servers[1])) as new:
        old.open()
        new.http("POST", "devices/open", json=old.http("POST", "devices/link", json={}).json())
        for device in (old, new):
            device.http("POST", "devices/confirm", json=device.http("GET", "devices").json()["pairing"])
        assert new.connect(old.code).me == old.me
        yield old, new


def test_its_socket_is_dropped(linked):
    old, new = linked
    id = old.http("GET", "devices").json()["devices"][1]["id"]
    assert old.http("DELETE", f"devices/{id}").status_code == 200
    assert "shut out" in new.next("refused")["message"]
    assert new.connect().table["you"] == []


def test_it_can_do_nothing_even_if_its_server_was_not_told(servers, linked):
    old, new = linked
    # Without the roster that added it, the newer device is on none, and no server has broadcast that.
    added = old.http("GET", "devices").json()["devices"][1]["id"] + 1
    run_sql(servers[0].database, f"DELETE FROM earned WHERE key = 'roster/{fingerprint(old.token)}/{added:010}/'")
    new.send("add_bot", id="late", level="easy")
    assert "shut out" in new.next("ok", "refused")["message"]
    assert len(old.connect().table["people"]) == 1
