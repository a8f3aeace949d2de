"""Behind a real nginx, under a sub-path, set up with the block that the hosting page gives."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from tests.needs import need
from tests.operations.players import Player, http_client
from tests.server_process import ServerProcess
from tests.waiting import free_port, is_listening, wait_until

pytestmark = pytest.mark.anyio

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def documented_location():
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    return re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="module", params=["/", ""], ids=["sub-path stripped", "sub-path passed on"])
def proxy(request, tmp_path_factory):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    need(nginx, "Needs nginx: apt install nginx-light, or brew install nginx")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"http://127.0.0.1:{port}/cards/"
    with ServerProcess(folder, public_url=url, client_limits=True) as server:
        location = documented_location().replace(":8052/", f":{server.port}{request.param}")
        (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location), encoding="utf-8")
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                wait_until(lambda: is_listening(port) or process.poll() is not None)
                yield SimpleNamespace(url=url, api=f"{url}api/v1/", origin=url.removesuffix("/cards/"))
            finally:
                process.terminate()


def client_at(address):
    """Linux gives a machine all of 127/8, so these clients reach nginx from addresses of their own."""
    need(sys.platform == "linux", "Needs Linux, for more than one loopback address.")
    return http_client(local_address=address)


async def test_a_game_is_played_through_the_proxy_and_every_link_is_public(proxy, seat, http):
    party = await seat(proxy, bots=["easy"])
    link = f"{proxy.url}#/t/{party.code}"
    assert [player.table["link"] for player in party.players] == [link, link]
    assert (await party.host.do("link", person=party.host.table["you"][0]))["link"].startswith(f"{link}/seat/")
    assert [address["url"] for address in (await http.get(f"{proxy.api}addresses")).json()["addresses"]] == [proxy.url]
    for _ in range(10):
        await party.step()
    assert (await http.get(f"{proxy.url}health")).json()["sockets"] == 2


async def test_sockets_and_writes_are_taken_from_the_public_origin_alone(proxy, seat, http):
    party, watcher = await seat(proxy), Player()
    await watcher.connect(proxy.api, party.code, origin=proxy.origin)
    with pytest.raises(InvalidStatus, match="403"):
        await watcher.connect(proxy.api, party.code, origin="https://elsewhere.example")
    for origin, status in ((proxy.origin, 200), ("https://elsewhere.example", 403)):
        made = await http.post(
            f"{proxy.api}tables", json={"game": "palace"}, headers=watcher.headers | {"Origin": origin}
        )
        assert made.status_code == status


async def test_limits_count_each_client_and_not_the_proxy_or_what_a_client_claims(proxy, seat):
    party = await seat(proxy)
    async with client_at("127.0.0.2") as guesser, client_at("127.0.0.3") as neighbour:
        statuses = [
            (await guesser.get(f"{proxy.api}tables/no", headers={"X-Forwarded-For": f"192.0.2.{n}"})).status_code
            for n in range(60)
        ]
        assert (statuses[0], statuses[-1]) == (404, 429)
        assert (await neighbour.get(f"{proxy.api}tables/{party.code}")).status_code == 200
