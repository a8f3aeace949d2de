"""What the store promises. Every test runs against SQLite and against PostgreSQL."""

import asyncio
import time

import pytest

from kingspalace.server.store import open_store, schema
from kingspalace.server.store.backup import back_up, restore_from
from kingspalace.tables.history_copy import copy_history
from kingspalace.tables.storage import FinishedGame, Keeping, NoSuchTable, StoreError

pytestmark = pytest.mark.anyio


def summaries(listed):
    return [(item.id, item.summary) for item in listed]


async def moment():
    """A time after all that has been written and before all that will be, on the coarsest of clocks."""
    await asyncio.sleep(0.02)
    now = time.time()
    await asyncio.sleep(0.02)
    return now


async def test_entries_come_back_in_order_and_byte_for_byte(store):
    entries = [bytes(range(256)), "Zoë's 🂡; DROP TABLE log; -- %s ?".encode(), b""]
    for number, entry in enumerate(entries, 1):
        assert await store.append("t", number, entry)
    assert await store.read("t") == [b"start", *entries]
    assert await store.read("t", 2) == entries[1:]
    assert await store.read("t", 4) == []


async def test_a_code_finds_its_table_and_cannot_be_taken_twice(store):
    assert not await store.create("other", "CODE", b"start")
    assert not await store.create("t", "OTHER", b"start")
    assert await store.find("CODE") == "t"
    for code in ("OTHER", "", "' OR 1=1 --", "CO\0DE"):
        assert await store.find(code) is None
    with pytest.raises(NoSuchTable):
        await store.read("other")


async def test_the_first_of_two_racing_appends_wins_and_the_loser_changes_nothing(store):
    lost_game = FinishedGame("g", b"record", {"bo": b"won"})
    race = store.append("t", 1, b"first"), store.append("t", 1, b"second", {"bo": b"listed"}, lost_game)
    assert await asyncio.gather(*race) == [True, False]
    assert await store.read("t", 1) == [b"first"]
    assert await store.tables_of("bo") == await store.games_of("bo") == []


async def test_a_log_cannot_have_a_gap(store):
    assert not await store.append("t", 2, b"early")
    assert not await store.append("t", 0, b"again")
    assert await store.read("t") == [b"start"]


async def test_two_servers_racing_over_many_tables_have_one_winner_for_each_entry(store, opened, location):
    rival = await opened(location)
    tables = [f"t{number}" for number in range(20)]
    await asyncio.gather(*(store.create(table, table, b"") for table in tables))
    for number in range(1, 6):
        ours, theirs = await asyncio.gather(
            asyncio.gather(*(store.append(table, number, b"ours") for table in tables)),
            asyncio.gather(*(rival.append(table, number, b"theirs") for table in reversed(tables))),
        )
        for table, we_won, they_won in zip(tables, ours, reversed(theirs), strict=True):
            assert we_won != they_won
            assert await rival.read(table, number) == [b"ours" if we_won else b"theirs"]


async def test_one_bad_write_does_not_spoil_the_commit_that_it_shares(store):
    await store.create("u", "U", b"start")
    bad = store.append("u", 1, b"move", {"ann": None})
    won, failure = await asyncio.gather(store.append("t", 1, b"move"), bad, return_exceptions=True)
    assert won is True
    assert "null" in str(failure).lower()
    assert await store.read("u") == [b"start"]


async def test_a_caller_that_gives_up_does_not_hold_up_the_others(store):
    quitter = asyncio.ensure_future(store.create("a", "A", b""))
    stayer = asyncio.ensure_future(store.create("b", "B", b""))
    await asyncio.sleep(0)
    quitter.cancel()
    assert await stayer


async def test_closing_commits_what_was_queued(store, opened, location):
    queued = asyncio.ensure_future(store.append("t", 1, b"last"))
    await asyncio.sleep(0)
    await store.close()
    assert await queued
    assert await (await opened(location)).read("t") == [b"start", b"last"]


async def test_a_listing_stands_until_another_replaces_it(store):
    await store.append("t", 1, b"", {"ann": b"one", "bo": b"two"})
    await store.append("t", 2, b"")
    assert summaries(await store.tables_of("bo")) == [("t", b"two")]
    await store.append("t", 3, b"", {"ann": b"three"})
    assert summaries(await store.tables_of("ann")) == [("t", b"three")]
    assert await store.tables_of("bo") == []


async def test_the_table_that_moved_last_is_listed_first(store):
    await store.append("t", 1, b"", {"ann": b"old"})
    await store.create("u", "U", b"", {"ann": b"new"})
    before = await moment()
    await store.append("t", 2, b"")
    first, second = await store.tables_of("ann")
    assert (first.id, second.id) == ("t", "u")
    assert second.at < before < first.at


async def test_a_deleted_table_stays_deleted_and_frees_its_code_but_its_games_are_kept(store):
    await store.append("t", 1, b"", {"ann": b""}, FinishedGame("g", b"record", {"ann": b"won"}))
    await store.delete("t")
    assert not await store.append("t", 2, b"late")
    with pytest.raises(NoSuchTable):
        await store.read("t")
    assert await store.tables_of("ann") == []
    assert await store.create("u", "CODE", b"")
    assert await store.record("g", "ann") == b"record"


async def test_a_finished_game_belongs_to_each_player_until_they_forget_it(store):
    await store.append("t", 1, b"", finished=FinishedGame("g", b"record", {"ann": b"won", "bo": b"lost"}))
    assert await store.record("g", "stranger") is None
    assert not await store.forget_game("g", "stranger")
    assert await store.forget_game("g", "bo")
    assert await store.record("g", "bo") is None
    assert summaries(await store.games_of("ann")) == [("g", b"won")]
    assert await store.forget_game("g", "ann")
    assert await store.expire_games(await moment()) == 0


async def test_a_game_that_ends_again_after_a_take_back_is_listed_once(store):
    await store.append("t", 1, b"", finished=FinishedGame("g", b"first", {"ann": b"won"}))
    await store.append("t", 2, b"", finished=FinishedGame("g", b"second", {"ann": b"lost"}))
    assert summaries(await store.games_of("ann")) == [("g", b"lost")]
    assert await store.record("g", "ann") == b"second"


async def test_only_what_is_old_expires(store):
    await store.create("busy", "BUSY", b"")
    await store.append("t", 1, b"", finished=FinishedGame("old", b"", {"ann": b""}))
    cutoff = await moment()
    await store.append("busy", 1, b"", finished=FinishedGame("new", b"", {"ann": b""}))
    assert await store.expire_tables(cutoff) == ["t"]
    assert [game.id for game in await store.games_of("ann")] == ["new", "old"]
    assert await store.expire_games(cutoff) == 1
    assert [game.id for game in await store.games_of("ann")] == ["new"]
    assert await store.find("BUSY") == "busy"


async def test_a_table_that_is_on_a_list_can_be_spared(store):
    await store.create("listed", "LISTED", b"", {"ann": b"in play"})
    assert await store.expire_tables(await moment(), spare_listed=True) == ["t"]
    assert await store.expire_tables(await moment()) == ["listed"]


async def test_a_kept_table_never_expires_until_it_is_let_go(store):
    await store.append("t", 1, b"kept", keeping=Keeping(is_kept=True, awaits_bot=True))
    assert (await store.expire_tables(await moment()), await store.tables_awaiting_bots()) == ([], ["t"])
    await store.append("t", 2, b"let go", keeping=Keeping())
    assert (await store.tables_awaiting_bots(), await store.expire_tables(await moment())) == ([], ["t"])


async def test_a_trimmed_log_is_read_from_its_first_entry_and_a_host_that_is_behind_cannot_write_to_it(store):
    for number in (1, 2, 3):
        await store.append("t", number, b"%d" % number, keeping=Keeping(first_entry=number - 1))
    assert [await store.read("t", since) for since in (0, 1, 3, 4)] == [[b"2", b"3"], [b"2", b"3"], [b"3"], []]
    assert not await store.append("t", 1, b"late", keeping=Keeping())
    assert await store.read("t") == [b"2", b"3"]


async def test_the_first_fact_with_a_key_stands_and_facts_are_read_by_prefix_in_the_order_of_their_keys(store):
    assert await store.earn("ann", {"a/a/": b"3", "a/B/": b"2", "a/-/": b"1", "ab/": b"other"}) == 4
    assert await store.earn("ann", {"a/a/": b"again", "a/b/": b"4"}) == 1
    assert await store.earn("bo", {f"a/{number}/": b"" for number in range(1000)}) == 1000
    assert await store.earned("ann", "a/") == [b"1", b"2", b"3", b"4"]
    assert await store.earned("ann", "a/", last=2) == [b"3", b"4"]
    await store.erase_earned("ann", "a/")
    assert [await store.count_earned(person, "") for person in ("ann", "bo")] == [1, 1000]


async def test_what_a_game_earned_is_committed_with_it_and_outlives_it(store):
    await store.append("t", 1, b"", finished=FinishedGame("g", b"", {"ann": b""}, {"ann": {"won/g/": b"won"}}))
    await store.append("t", 1, b"", finished=FinishedGame("h", b"", {"ann": b""}, {"ann": {"won/h/": b"late"}}))
    assert await store.expire_games(await moment()) == 1
    assert await store.earned("ann", "") == [b"won"]


async def test_an_older_database_is_upgraded_once_and_then_refused_by_the_older_program(store, opened, location):
    await store.close()
    with pytest.MonkeyPatch.context() as next_version:
        next_version.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["UPDATE tables SET code = code || '+'"]])
        await opened(location)
        upgraded = await opened(location)
        assert await upgraded.find("CODE+") == "t"
        assert await upgraded.read("t") == [b"start"]
    with pytest.raises(StoreError, match=r"newer kingspalace.*Upgrade"):
        await open_store(location)


async def test_an_upgrade_that_fails_changes_nothing(store, opened, location):
    await store.close()
    with pytest.MonkeyPatch.context() as next_version:
        next_version.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DELETE FROM tables", "NOT SQL"]])
        with pytest.raises(StoreError):
            await open_store(location)
    assert await (await opened(location)).read("t") == [b"start"]


async def test_a_backup_taken_during_play_is_whole_and_consistent(store, opened, location, tmp_path):
    async def move(number):
        assert await store.append("t", number, b"move", finished=FinishedGame(f"g{number}", b"r", {"ann": b""}))

    await store.append("t", 1, b"move", {"ann": b"listed"}, FinishedGame("g1", b"r", {"ann": b""}))
    copying = asyncio.ensure_future(asyncio.to_thread(back_up, location, tmp_path / "copy.db"))
    number = 1
    while not copying.done():
        await move(number := number + 1)
    await copying

    copy = await opened(tmp_path / "copy.db")
    moves = await copy.read(await copy.find("CODE"), 1)
    assert 1 <= len(moves) == len(await copy.games_of("ann")) <= number
    assert summaries(await copy.tables_of("ann")) == [("t", b"listed")]
    assert await copy.append("t", len(moves) + 1, b"play goes on")


async def test_a_restore_waits_for_the_server_to_stop_and_can_itself_be_undone(store, opened, location, tmp_path):
    game = FinishedGame("g", b"\0\\record\n", {"ann": b"won"}, {"ann": {"won/g/": b"fact"}})
    await store.append("t", 1, b"move", {"ann": b"listed"}, game)
    before = await store.tables_of("ann"), await store.whole_games_of("ann"), await store.all_earned("ann")
    back_up(location, tmp_path / "copy.db")
    await store.append("t", 2, b"later")
    with pytest.raises(StoreError, match=r"is using .* Stop"):
        restore_from(tmp_path / "copy.db", location)
    await store.close()

    _, replaced = restore_from(tmp_path / "copy.db", location)
    store = await opened(location)
    assert await store.read("t") == [b"start", b"move"]
    assert (await store.tables_of("ann"), await store.whole_games_of("ann"), await store.all_earned("ann")) == before
    await store.close()

    restore_from(replaced, location)
    assert await (await opened(location)).read("t") == [b"start", b"move", b"later"]


async def test_a_copied_history_only_adds_and_twice_is_the_same_as_once(store):
    shared = FinishedGame("g1", b"one", {"old": b"seat 0", "new": b"seat 1"}, {"old": {"a/": b"old", "b/": b"b"}})
    await store.append("t", 1, b"move", finished=shared)
    await store.append("t", 2, b"move", finished=FinishedGame("g2", b"two", {"old": b"alone"}))
    await store.earn("new", {"a/": b"new"})
    before = await store.whole_games_of("old")
    for _ in range(2):
        await copy_history(store, "old", "new")
        assert await store.all_earned("new") == {"a/": b"new", "b/": b"b"}
        assert await store.whole_games_of("new") == [before[0]._replace(summary=b"seat 1"), before[1]]
        assert await store.whole_games_of("old") == before
