"""Hurting a real server process, and its database."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from harness.crashes import crash_repeatedly, play_until_cut_off
from harness.server_process import PATIENCE
from tests.needs import need

pytestmark = pytest.mark.anyio


def tamper(database, statement, *parameters):
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


def command(server, *arguments):
    line = [*server.program, *arguments, "--database", server.database]
    return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=PATIENCE)


async def test_sigkill_under_load_loses_no_acknowledged_move_and_leaves_every_table_playable(start_server, http):
    tally = await crash_repeatedly(start_server(), http, rounds=3, tables=6)
    assert tally.games >= 6
    assert tally.in_flight > 0


async def test_sigterm_closes_the_sockets_and_the_database_cleanly(start_server, seat, http):
    need(sys.platform != "win32", "Windows has no SIGTERM.")
    server = start_server()
    party = await seat(server, game="palace", bots=["medium"])
    await party.move()
    playing = asyncio.create_task(play_until_cut_off(party))
    assert await asyncio.to_thread(server.stop) == 0
    await playing
    for player in party.players:
        await player.reader
        assert player.socket.close_code in (1001, 1012)
    assert "Traceback" not in server.log
    assert {file.name for file in server.database.parent.glob("tables.db*")} - {"tables.db.lock"} == {"tables.db"}

    server.start()
    await party.reconnect([server.api])
    await party.finish()
    assert await party.audit(http, server.api)


DAMAGE = {
    "garbled": "UPDATE log SET entry = x'00ff7b' WHERE table_id = ? AND number = 2",
    "illegal move": """UPDATE log SET entry = CAST('{"step": {"type": "moved", "seat": 0, "move": "move N N"}}' AS BLOB)
        WHERE table_id = ? AND number = 4""",
    "wrong type": "UPDATE log SET entry = 7 WHERE table_id = ? AND number = 1",
    "entry missing": "DELETE FROM log WHERE table_id = ? AND number = 3",
    "log missing": "DELETE FROM log WHERE table_id = ?",
}


async def test_an_unreadable_table_says_so_and_takes_no_other_down(start_server, seat, http):
    server = start_server()
    sound = await seat(server)
    damaged = {statement: await seat(server) for statement in DAMAGE.values()}
    for party in damaged.values():
        for _ in range(4):
            await party.move()
    server.kill()
    for statement, party in damaged.items():
        [(table,)] = tamper(server.database, "SELECT id FROM tables WHERE code = ?", party.code)
        tamper(server.database, statement, table)
    server.start()

    for statement, party in damaged.items():
        with pytest.raises(ConnectionError, match="4500"):
            await party.connect([server.api])
        assert party.host.refusal["code"] == "unreadable", statement
        assert (await http.get(f"{server.api}tables", headers=party.host.headers)).status_code == 200
    await sound.reconnect([server.api])
    await sound.finish()
    assert await sound.audit(http, server.api)
    assert (await http.get(f"{server.url}health")).status_code == 200


async def test_a_database_from_a_newer_version_is_refused_in_one_line_and_untouched(start_server):
    server = start_server()
    server.stop()
    tamper(server.database, "PRAGMA user_version = 1000")
    before = server.database.read_bytes()
    refused = command(server, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert "newer kingspalace" in line
    assert server.database.read_bytes() == before


async def test_a_damaged_database_fails_health_until_a_backup_is_restored(start_server, seat, http, tmp_path):
    server = start_server()
    party = await seat(server, game="palace")
    await party.move()
    assert command(server, "backup", tmp_path / "copy.db").returncode == 0
    refused = command(server, "restore", tmp_path / "copy.db")
    assert (refused.returncode, refused.stderr.count(server.url)) == (2, 1)
    server.stop()
    [(page,)] = tamper(server.database, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    with server.database.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(100))
    server.start()
    async with asyncio.timeout(PATIENCE):
        while (health := await http.get(f"{server.url}health")).status_code == 200:
            await asyncio.sleep(0.05)
    assert (health.status_code, "restore a backup" in health.text) == (503, True)

    server.kill()
    restored = command(server, "restore", tmp_path / "copy.db")
    assert restored.returncode == 0, restored.stderr
    assert Path(restored.stdout.partition(" is now in ")[2].strip()).is_file()
    server.start()
    assert (await http.get(f"{server.url}health")).status_code == 200
    await party.reconnect([server.api])
    await party.finish()


async def test_a_backup_made_while_a_game_runs_can_be_served_and_played_on(start_server, seat, http, tmp_path):
    server = start_server()
    waiting, busy = await seat(server, game="palace"), await seat(server)
    for _ in range(5):
        await waiting.move()
    playing = asyncio.create_task(play_until_cut_off(busy))
    backup = await asyncio.to_thread(command, server, "backup", tmp_path / "copy.db")
    assert backup.returncode == 0, backup.stderr
    assert not playing.done()
    server.kill()
    await playing

    restored = start_server(database=tmp_path / "copy.db")
    for party in (waiting, busy):
        await party.connect([restored.api])
        await party.finish()
    assert await waiting.audit(http, restored.api)
