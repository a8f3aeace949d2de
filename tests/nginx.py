"""A server behind a real nginx, under a sub-path, set up with the block that the hosting page gives."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.server_process import ServerProcess
from harness.waiting import free_port, is_listening, wait_until
from tests.needs import need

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
    page = (Path(__file__).parents[1] / "docs/hosts/hosting.md").read_text(encoding="utf-8")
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
