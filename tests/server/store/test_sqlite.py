"""The file on disk: its durability, and each way in which it can be the wrong file."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from harness.waiting import PATIENCE, eventually
from kingspalace.server.store import inspector, open_store, worker
from kingspalace.server.store.backup import back_up
from kingspalace.server.store.sqlite import Sqlite, SqliteConnection, wal_of
from kingspalace.tables.storage import StoreError

pytestmark = pytest.mark.anyio


@pytest.fixture
def location(tmp_path):
    return tmp_path / "Zoë's games #1?" / "tables 100%.db" if sys.platform != "win32" else tmp_path / "Zoë #1 100%.db"


async def test_every_commit_is_synced_to_a_write_ahead_log(store, location):
    with closing(Sqlite(location).connect()) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert db.setting("synchronous") == 2


async def test_only_its_owner_can_read_the_deals(store, location):
    assert sys.platform == "win32" or {file.stat().st_mode & 0o777 for file in location.parent.iterdir()} == {0o600}


async def test_tables_that_move_together_share_one_commit(store, monkeypatch):
    commits = []
    begin = SqliteConnection.transaction
    monkeypatch.setattr(SqliteConnection, "transaction", lambda db: commits.append(db) or begin(db))
    assert all(await asyncio.gather(*(store.create(f"t{n}", f"c{n}", b"") for n in range(50))))
    assert len(commits) == 1


@pytest.mark.parametrize(
    ("pragma", "code", "words"),
    [("max_page_count = 1", "full", "disk is full"), ("query_only = ON", "read_only", "can't write")],
)
async def test_a_disk_that_refuses_a_write_says_why_and_recovers(store, opened, location, caplog, pragma, code, words):
    connect = Sqlite.connect

    def hobbled(database):
        db = connect(database)
        db.execute(f"PRAGMA {pragma}")
        return db

    store = await opened(location)
    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(Sqlite, "connect", hobbled)
        for _ in range(3):
            with pytest.raises(StoreError, match=words) as refusal:
                await store.append("t", 1, bytes(100_000))
            assert refusal.value.code == code
    assert len(caplog.records) == 1
    assert await store.append("t", 1, b"move")
    assert await store.read("t") == [b"start", b"move"]


async def test_a_newer_database_is_refused_untouched_even_with_commits_still_in_its_log(store, location):
    await store.close()
    with closing(sqlite3.connect(location, isolation_level=None)) as newer:
        newer.execute("PRAGMA user_version = 99")
        crashed = {
            location.with_name(f"crashed.db{end}"): location.with_name(location.name + end).read_bytes()
            for end in ("", "-wal")
        }
    for file, content in crashed.items():
        file.write_bytes(content)
    with pytest.raises(StoreError, match="schema 99"):
        await open_store(location.with_name("crashed.db"))
    assert {file: file.read_bytes() for file in crashed} == crashed


async def test_a_quiet_database_is_whole_in_its_one_file_even_while_a_monitor_asks(store, opened, location):
    await store.append("t", 1, b"move")
    async with asyncio.timeout(PATIENCE):
        while wal_of(location).stat().st_size:
            await store.check_writing()
            await asyncio.sleep(0.02)
    copy = await opened(shutil.copy(location, location.with_name("copy.db")))
    assert await copy.read("t") == [b"start", b"move"]


async def test_a_checkpoint_lets_moves_by_while_someone_reads_and_is_tried_again(store, location, monkeypatch):
    outcomes, checkpoint = [], SqliteConnection.checkpoint
    monkeypatch.setattr(worker, "QUIET_SECONDS", 0.01)
    monkeypatch.setattr(SqliteConnection, "checkpoint", lambda db: outcomes.append(checkpoint(db)) or outcomes[-1])
    with closing(Sqlite(location).connect()) as reader:
        reader.executescript("BEGIN; SELECT * FROM log")
        await store.append("t", 1, b"move")
        await eventually(lambda: False in outcomes)
        assert await store.append("t", 2, b"another")
    await eventually(lambda: not wal_of(location).stat().st_size)


@pytest.fixture
async def crashed(opened, location, monkeypatch):
    """A backup with one move, and what a crash left after 200 more tables and a second move, all in the `-wal`."""
    monkeypatch.setattr(worker, "QUIET_SECONDS", 3600)
    store, left = await opened(location), location.with_name("crashed.db")
    await store.create("t", "CODE", b"start")
    back_up(location, backup := location.with_name("backup.db"))
    await asyncio.gather(*(store.create(f"t{n}", f"c{n}", bytes(500)) for n in range(200)))
    await store.append("t", 1, b"move")
    for ending in ("", "-wal", "-shm"):
        shutil.copy(f"{location}{ending}", f"{left}{ending}")
    return left, backup


async def test_the_wal_of_a_crash_is_replayed(crashed, opened):
    left, _ = crashed
    assert await (await opened(left)).read("t") == [b"start", b"move"]
    assert not list(left.parent.glob("*stale*"))


@pytest.mark.parametrize("first", [lambda left: None, lambda left: back_up(left, left.with_name("another.db"))])
async def test_a_backup_copied_over_a_crashed_database_opens_and_the_wal_is_set_aside(crashed, opened, first):
    left, backup = crashed
    stale = wal_of(left).read_bytes()
    shutil.copy(backup, left)
    first(left)
    store = await opened(left)
    assert (await store.read("t"), await store.find("c1")) == ([b"start"], None)
    await store.check_for_damage()
    assert [it.read_bytes() for it in left.parent.glob("crashed.db-wal.stale-*")] == [stale]


async def test_the_wal_of_a_deleted_database_is_set_aside(crashed, opened):
    left, _ = crashed
    stale = wal_of(left).read_bytes()
    left.unlink()
    assert await (await opened(left)).find("CODE") is None
    assert [it.read_bytes() for it in left.parent.glob("crashed.db-wal.stale-*")] == [stale]


async def test_damage_that_comes_while_serving_is_found_where_no_move_goes(store, location, monkeypatch):
    monkeypatch.setattr(inspector, "REST", 0)
    monkeypatch.setattr(inspector, "PATIENCE_SECONDS", None)
    await store.check_for_damage()
    with closing(Sqlite(location).connect()) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'earned'").fetchone()
        with location.open("rb+") as file:
            file.seek((page - 1) * db.setting("page_size"))
            file.write(bytes(100))
    await store.check_writing()
    with pytest.raises(StoreError, match="restore a backup"):
        await store.check_for_damage()


async def test_files_that_are_not_ours_are_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (tmp_path / "letter.txt").write_text("Dear Ann, " * 100, encoding="utf-8")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreError, match="another program's database"):
        await open_store(tmp_path / "recipes.db")
    with pytest.raises(StoreError, match=r"letter\.txt: file is not a database"):
        await open_store(tmp_path / "letter.txt")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


async def test_a_place_that_cannot_hold_a_database_is_named_with_the_fix(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"is a folder\. Try: --database"):
        await open_store(tmp_path)
    with pytest.raises(StoreError, match="choose another --database"):
        await open_store(tmp_path / "file" / "tables.db")
    with pytest.raises(StoreError, match=r"mysql:// as a database\. Give a file's path, or postgresql://"):
        await open_store("mysql://ann:hunter2@127.0.0.1/cards")


async def test_postgresql_without_its_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "kingspalace.server.store.postgresql", raising=False)
    with pytest.raises(StoreError, match=r"uv tool install .*\[postgresql\]"):
        await open_store("postgres://127.0.0.1/cards")
