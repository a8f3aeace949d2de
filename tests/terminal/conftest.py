import io
import sys

import pytest
import textual.app
import textual.pilot

from kingspalace.cli.main import run
from kingspalace.server.store import default_database
from tests.server.client import Device as Browser


@pytest.fixture(autouse=True)
def own_terminal(monkeypatch, tmp_path):
    monkeypatch.delenv("NO_COLOR", raising=False)
    # The command's own processes must not find the real data folder either.
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    assert default_database().is_relative_to(tmp_path)

    # After each key the pilot sleeps until the process looks idle. These tests wait on conditions instead.
    async def carry_on(*_, **__):
        pass

    for module in (textual.app, textual.pilot):
        monkeypatch.setattr(module, "wait_for_idle", carry_on)


@pytest.fixture
def play(monkeypatch, capsys):
    """Runs the command on a pipe, and returns its status and all that it printed."""

    def play(typed, *arguments):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        status = run(["play", *arguments])
        said = capsys.readouterr()
        return status, said.out + said.err

    return play


@pytest.fixture
def host(server):
    browser = Browser(server)
    yield browser
    browser.close()
