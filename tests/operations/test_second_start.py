"""One SQLite file has one server."""

import webbrowser

import filelock
import pytest

from kingspalace.cli.main import run
from kingspalace.server import lock
from tests.server.client import Device


def start_again(database, port=0):
    return run(["--host", "127.0.0.1", "--port", str(port), "--database", str(database)])


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    pages = []
    monkeypatch.setenv("BROWSER", "a stand-in")
    monkeypatch.setattr(webbrowser, "open", pages.append)
    return pages


def test_a_second_start_opens_the_firsts_page_on_any_port_and_by_any_name(server, opened, capsys, tmp_path):
    (tmp_path / "link.db").symlink_to(server.database)
    for database, port in ((server.database, server.port), (server.database, 0), (tmp_path / "link.db", 0)):
        assert start_again(database, port) == 0
        assert f"already open: {server.url}\n" in capsys.readouterr().out
    assert [url.partition("#")[0] for url in opened] == [server.url] * 3


def test_the_browser_that_the_command_opens_or_its_printed_link_makes_an_owner(server, opened, capsys):
    start_again(server.database)
    assert run(["owner", "--database", str(server.database)]) == 0
    links = [opened[0], next(line for line in capsys.readouterr().out.splitlines() if "#/owner/" in line)]
    for link in links:
        address, _, rest = link.partition("#/owner/")
        ann, key = Device(server).open(), {"key": rest.removesuffix("/quietly")}
        ann.close()
        again = Device(server).connect(ann.code)
        again.until(lambda again=again: again.person("Ann")["away"]).do("join", name="Ann")
        claim = again.table["claims"][0]["id"]
        assert again.refusal("hand_back", claim=claim, allow=True) == "not_host"
        statuses = [it.http("POST", "owner", json=key).status_code for it in (again, Device(server))]
        assert (address, statuses) == (server.url, [200, 400])
        again.connect().do("hand_back", claim=claim, allow=True)
        again.close()


def test_the_owners_command_makes_no_database(tmp_path, capsys):
    assert run(["owner", "--database", str(tmp_path / "none.db")]) == 2
    assert "There is no database" in capsys.readouterr().err and list(tmp_path.iterdir()) == []


def test_a_killed_server_and_its_workers_leave_nothing_in_the_way(start_server, opened):
    server = start_server()
    ann = Device(server).open("palace", bots=["hard"], deal=True)
    ann.until(lambda: ann.game["waiting"] == [0]).close()
    server.kill()
    server.port = 0
    assert "already open" not in server.start().log
    assert (start_again(server.database), opened[0].partition("#")[0]) == (0, server.url)


def test_a_server_that_has_the_lock_and_never_serves_is_given_up_on(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(lock, "STARTING_SECONDS", 0.1)
    with filelock.FileLock(tmp_path / "tables.db.lock"):
        assert start_again(tmp_path / "tables.db") == 2
    assert "Another kingspalace is using" in capsys.readouterr().err


def test_an_old_address_is_gone_before_a_new_server_is_ready(tmp_path):
    (tmp_path / "tables.db.address").write_text("http://127.0.0.1:1/\n")
    with lock.sole_server(str(tmp_path / "tables.db")):
        assert not (tmp_path / "tables.db.address").exists()


def test_a_disk_with_no_locks_is_served_with_a_warning(monkeypatch, tmp_path, caplog):
    def refuse(*_, **__):
        raise OSError("No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    with lock.sole_server(str(tmp_path / "tables.db")) as serving_at:
        serving_at("http://127.0.0.1:8052/")
    assert "Can't lock" in caplog.text
