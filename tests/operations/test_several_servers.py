"""Two server processes on one real PostgreSQL, with the players of each table spread over both."""

import asyncio
from contextlib import ExitStack

import pytest

from harness.crashes import play_until_cut_off
from harness.server_process import ServerProcess
from tests.postgresql import run_sql

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def servers(postgresql, tmp_path_factory):
    database = postgresql.new_database()
    with ExitStack() as running:
        yield [running.enter_context(ServerProcess(tmp_path_factory.mktemp("server"), database=database)) for _ in "ab"]


def entries(server, party):
    query = f"SELECT count(*) FROM log JOIN tables ON id = table_id WHERE code = '{party.code}'"
    return run_sql(server.database, query)[0][0]


async def test_players_on_two_servers_share_a_game_in_which_each_bot_moves_once(servers, seat, http):
    party = await seat(*servers, bots=["easy", "medium"])
    await party.finish()
    # The record replays, which it would not if both servers had played a bot's turn.
    for server in servers:
        assert await party.audit(http, server.api)
        assert "Traceback" not in server.log
    assert party.players[0].game["view"]["result"] == party.players[1].game["view"]["result"]


async def test_a_game_at_a_kept_table_goes_on_when_one_server_deletes_the_log_behind_it(servers, seat, http):
    party = await seat(*servers, bots=["easy"])
    for action in ({"type": "keep", "name": "Ours"}, {"type": "erase_records"}):
        assert (await party.players[0].ask(action.pop("type"), **action))["type"] == "ok"
    assert entries(servers[0], party) == 1
    await party.finish()
    assert await party.audit(http, servers[1].api)


async def test_face_up_choices_made_at_once_on_two_servers_all_succeed(servers, seat):
    party = await seat(*servers, people=4, game="palace")
    answers = await asyncio.gather(*map(party.try_move, party.players))
    assert [answer["type"] for answer in answers] == ["ok"] * 4
    assert [player.game["view"]["phase"] for player in party.players] == ["play"] * 4


async def test_requests_that_race_for_a_days_deal_all_get_the_one_first_try(servers, http):
    headers = {"authorization": f"Bearer {'racing' * 6}"}

    async def begin(day, number):
        await asyncio.sleep(number * day / 2000)
        url = f"{servers[number % 2].api}daily/2026-12-{day:02}/palace"
        return (await http.post(url, json={}, headers=headers)).json()["code"]

    codes = [set(await asyncio.gather(*(begin(day, number) for number in range(6)))) for day in range(1, 21)]
    assert [len(it) for it in codes] == [1] * 20
    listed = (await http.get(f"{servers[0].api}tables", headers=headers)).json()["tables"]
    assert {it["code"] for it in listed if it["daily"]["first_try"]} == set.union(*codes)
    assert len(listed) == 20


async def test_a_move_sent_to_both_servers_at_once_is_played_once(servers, seat):
    party = await seat(*servers)
    for _ in range(5):
        player = await party.next_to_move()
        await player.connect(servers[0].api, party.code)
        other_tab = player.in_another_tab()
        await other_tab.connect(servers[1].api, party.code)
        before = entries(servers[0], party)
        move = {"at": player.game["at"], "move": player.game["offers"][0]["move"]}
        answers = await asyncio.gather(player.ask("move", **move), other_tab.ask("move", **move))
        assert {answer.get("code") for answer in answers} == {None, "stale"}
        assert entries(servers[0], party) == before + 1
        await party.agree()
        await other_tab.close()


async def test_reactions_and_absences_are_seen_on_the_other_server(servers, seat, http):
    party = await seat(*servers)
    host, guest = party.players
    emoji = (await http.get(f"{servers[0].api}games")).json()["reactions"][0]
    await guest.do("react", emoji=emoji)
    await host.until(lambda: host.reactions == [emoji])
    await host.until(lambda: [person["away"] for person in host.table["people"]] == [False, False])
    await guest.close()
    await host.until(lambda: [person["away"] for person in host.table["people"]] == [False, True])


async def test_killing_one_server_loses_nothing(servers, seat, http):
    doomed, survivor = servers
    parties = [await seat(*servers, game=game, bots=["easy"]) for game in ("kings-corner", "palace")]
    for party in parties:
        await party.move()
    playing = [asyncio.create_task(play_until_cut_off(party)) for party in parties]
    await parties[0].host.until(lambda: len(parties[0].acknowledged[1]) > 5)
    doomed.kill()
    try:
        for party, task in zip(parties, playing, strict=True):
            await task
            await party.reconnect([survivor.api])
            await party.finish()
            assert await party.audit(http, survivor.api)
    finally:
        doomed.start()


async def test_both_servers_ride_out_a_database_restart(servers, seat, http, postgresql):
    party = await seat(*servers, bots=["easy"])
    await party.move()
    player = await party.next_to_move()
    postgresql.stop()
    try:
        refusal = await party.try_move(player)
        assert refusal["code"] == "not_saved"
        assert "database" in refusal["message"]
        assert [(await http.get(f"{server.url}health")).status_code for server in servers] == [503, 503]
    finally:
        postgresql.start()
    # On the same sockets, and before the servers are listening again: they have to catch up from the log.
    await party.finish()
    for server in servers:
        assert await party.audit(http, server.api)
        assert (await http.get(f"{server.url}health")).status_code == 200
