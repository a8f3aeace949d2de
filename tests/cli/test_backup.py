import asyncio
import os

import pytest

from kingspalace.cli.main import run
from kingspalace.server.store import open_store, worker


@pytest.fixture
def database(tmp_path, monkeypatch):
    """A database that a server has open, named by the environment."""
    monkeypatch.setattr(worker, "QUIET_SECONDS", 3600)
    with asyncio.Runner() as runner:
        store = runner.run(open_store(tmp_path / "live.db"))
        runner.run(store.create("t", "CODE", b"only in the write-ahead log"))
        monkeypatch.setenv("KINGSPALACE_DATABASE", store.name)
        monkeypatch.chdir(tmp_path)
        yield tmp_path / "live.db"
        runner.run(store.close())


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def test_a_backup_is_one_file_that_holds_the_latest_move(database, tmp_path, capsys):
    before = files_in(tmp_path)
    assert run(["backup", "copy.db"]) == 0
    after = files_in(tmp_path)
    assert b"only in the write-ahead log" in after.pop("copy.db")
    assert after == before
    assert f"Copied {database} to copy.db" in capsys.readouterr().out


def test_a_file_is_replaced_only_by_force(database, tmp_path, capsys):
    (tmp_path / "copy.db").write_bytes(b"last week")
    assert run(["backup", "copy.db"]) == 2
    assert "--force" in capsys.readouterr().err
    assert (tmp_path / "copy.db").read_bytes() == b"last week"
    assert run(["backup", "copy.db", "--force"]) == 0
    assert (tmp_path / "copy.db").read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["live.db", "--force"], "a server is using"),
        (["."], "is a folder"),
        (["nowhere/copy.db"], "no folder nowhere"),
        (["copy.db", "--database", "typo.db"], "no database at"),
        (["copy.db", "--database", __file__], "not a database"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(database, tmp_path, capsys, arguments, words):
    before = files_in(tmp_path)
    assert run(["backup", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert files_in(tmp_path) == before


def test_another_users_database_is_blamed_and_not_the_copy(database, monkeypatch, capsys):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert run(["backup", "copy.db"]) == 2
    assert f"not allowed to read {database}. Run this as its owner, or with sudo." in capsys.readouterr().err
