import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kingspalace.cli.main import run
from tests.needs import need
from tests.postgresql import postgresql, run_sql  # noqa: F401

RELEASED = sorted((Path(__file__).parents[1] / "fixtures").glob("*/*.db"))


def rows(file, relation="log"):
    with closing(sqlite3.connect(f"{Path(file).as_uri()}?immutable=1", uri=True)) as db:
        return sorted(db.execute(f"SELECT * FROM {relation}"))


@pytest.mark.parametrize("backup", RELEASED, ids=lambda it: f"{it.parent.name}/{it.name}")
def test_what_a_release_stored_is_restored_to_either_kind_of_database(backup, tmp_path, postgresql):  # noqa: F811
    copy, url = shutil.copy(backup, tmp_path / "copy.db"), postgresql.new_database()
    assert run(["restore", str(copy), "--database", str(tmp_path / "new" / "tables.db")]) == 0
    assert run(["restore", str(copy), "--database", url]) == 0
    assert copy.read_bytes() == backup.read_bytes()
    assert rows(tmp_path / "new" / "tables.db") == sorted(run_sql(url, "SELECT * FROM log")) == rows(backup) != []


def test_even_a_database_that_cannot_be_read_is_set_aside(tmp_path):
    (database := tmp_path / "tables.db").write_bytes(b"ruined" * 1000)
    for _ in range(2):
        assert run(["restore", str(RELEASED[0]), "--database", str(database)]) == 0
    first, second = sorted(tmp_path.glob("tables.db.replaced-*"))
    assert first.read_bytes() == b"ruined" * 1000
    assert rows(second) == rows(database) == rows(RELEASED[0])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "There is no file"),
        (b"", "not a backup"),
        (b"Dear Ann, " * 100, "not a backup"),
        (RELEASED[0].read_bytes()[:-5000], "is damaged"),
        (RELEASED[0].read_bytes()[:63] + b"\x63" + RELEASED[0].read_bytes()[64:], "newer kingspalace"),
    ],
    ids=["missing", "empty", "a letter", "cut short", "newer"],
)
def test_the_wrong_file_gets_one_line_and_changes_nothing(tmp_path, capsys, content, words):
    database = shutil.copy(RELEASED[0], tmp_path / "tables.db")
    if content is not None:
        (tmp_path / "wrong").write_bytes(content)
    assert run(["restore", str(tmp_path / "wrong"), "--database", str(database)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert database.read_bytes() == RELEASED[0].read_bytes()
    assert not list(tmp_path.glob("*replaced*"))


def test_what_root_restores_belongs_to_the_owner_of_the_folder(tmp_path):
    need(sys.platform != "win32", "Windows has no root.")
    owner = 65534 if os.geteuid() == 0 else os.geteuid()
    os.chown(tmp_path, owner, -1)
    assert run(["restore", str(RELEASED[0]), "--database", str(tmp_path / "tables.db")]) == 0
    assert {it.stat().st_uid for it in tmp_path.iterdir()} == {owner}
    assert (tmp_path / "tables.db").stat().st_mode & 0o777 == 0o600
