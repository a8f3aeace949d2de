"""Games against bots are saved, in a file of the terminal's own."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

import kingspalace as kp
from kingspalace.server.store import default_database, queries
from kingspalace.server.store.backup import back_up
from kingspalace.server.store.sqlite import wal_of
from kingspalace.tables.runtime import Clock
from kingspalace.terminal.runtime.openings import saved_tables
from kingspalace.terminal.runtime.saved_games import saved_games_file
from tests.terminal.driving import Hosted, dealt, in_a_loop, own_moves, seated, table_at, type_at


def last_question(said):
    return said[said.rindex("\n\n") :]


def test_a_game_is_carried_on_as_if_it_had_never_stopped(play):
    whole = play("list\n" + "1\n" * 8, "palace", "--seed", "3")[1]
    stopped = play("list\n" + "1\n" * 5, "palace", "--seed", "3")[1]
    play("", "kings-corner")
    assert last_question(play("", "palace", "--resume")[1]) == last_question(stopped)
    assert last_question(play("1\n" * 3, "palace", "--resume")[1]) == last_question(whole)
    assert not default_database().exists()


def test_a_game_left_for_a_year_can_be_carried_on(play, monkeypatch):
    play("1\n", "palace", "--seed", "3")
    monkeypatch.setattr(Clock, "date", lambda _: time.time() + 365 * 24 * 60 * 60)
    play("1\n", "kings-corner", "--seed", "4")
    assert play("1\n" * 3, "palace", "--resume")[0] == 0
    assert len(saved_tables()) == 2


def test_a_backup_copied_over_the_file_is_not_spoilt_by_a_stale_wal(play, tmp_path):
    play("1\n", "palace", "--seed", "3")
    back_up(file := saved_games_file(), tmp_path / "copy.db")
    with closing(sqlite3.connect(file, isolation_level=None)) as crashing:
        crashing.execute("DELETE FROM table_listings")
        stale = wal_of(file).read_bytes()
    wal_of(file).write_bytes(stale)
    shutil.copy(tmp_path / "copy.db", file)
    assert [it.game for it in saved_tables()] == ["palace"]


def test_a_finished_game_leaves_nothing_to_carry_on(play):
    play("1\n" * 200, "kings-corner", "--seed", "4")
    assert play("", "--resume") == (2, "There is no unfinished game to carry on. Leave out --resume to start one.\n")


def test_leaving_for_good_forgets_the_game(play):
    assert play("leave\nyes\n", "palace")[0] == 0
    assert not saved_tables()


def test_with_no_game_named_a_saved_one_is_offered(play):
    left = play("list\n1\n", "palace")[1]
    assert "Your game is saved." in left
    said = play("3\n")[1]
    assert "3. Carry on with Palace" in said
    assert last_question(said) == last_question(left)


def test_the_record_is_saved_in_the_working_folder(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = play("1\n" * 200 + "record\nrecord\n", "kings-corner", "--seed", "4", "--name", "Tess")[1]
    (file,) = tmp_path.glob("*.txt")
    assert said.count(f"Saved as {file.name}") == 2
    assert kp.from_record(file.read_text()).is_over
    assert "Tess" in file.read_text()


@in_a_loop
async def test_a_finished_game_offers_its_review():
    async with seated(table_at("palace", hands=[["9C"], ["AS", "AD"]])) as me:
        await me.press("enter")
        await me.click("Review")
        await me.sees("The deal gave you a 100% chance")


def test_two_terminals_start_at_once_on_a_new_file():
    async def both():
        await asyncio.gather(*(type_at(dealt(game), "1", "1") for game in ("palace", "kings-corner")))

    asyncio.run(both())
    assert sorted(table.game for table in saved_tables()) == ["kings-corner", "palace"]


def test_two_terminals_that_carry_on_one_game_keep_one_history():
    asyncio.run(type_at(table_at("palace", hands=[["3C", "9C", "KC"], ["AS", "AD", "2C", "4C"]])))
    (saved,) = saved_tables()

    async def race():
        one, other = Hosted(saved), Hosted(saved)
        async with seated(other) as late:
            await type_at(one, "play 3c")
            await late.press("k", "enter")
            await late.sees("was not played")
            assert own_moves(other) == own_moves(one) == ["play 3C"]

    asyncio.run(race())


@pytest.mark.parametrize("in_the_way", ["a file where the folder should be", "a damaged file"])
def test_a_data_folder_that_cant_be_used_costs_only_the_saving(play, in_the_way, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    obstacle = saved_games_file() if "damaged" in in_the_way else saved_games_file().parent
    obstacle.parent.mkdir(parents=True)
    obstacle.write_text("not a database " * 100)
    status, said = play("1\n" * 200 + "record\n", "kings-corner", "--seed", "4")
    assert (status, said.count("nothing more is saved")) == (0, 1)
    assert "Saved as" in said
    assert obstacle.read_text() == "not a database " * 100


def test_a_disk_that_fills_keeps_the_game_so_far_and_play_goes_on(play, monkeypatch):
    append = queries.append

    def fill_up(db, table, number, *rest):
        if number > 5:
            db.execute("PRAGMA max_page_count = 1")
            db.execute("CREATE TABLE ballast AS SELECT zeroblob(100000)")
        return append(db, table, number, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(queries, "append", fill_up)
        said = play("1\n" * 200, "kings-corner", "--seed", "4")[1]
    assert said.count("its disk is full") == 1
    assert "Place 1: " in said
    assert "Your turn." in play("", "--resume")[1]
