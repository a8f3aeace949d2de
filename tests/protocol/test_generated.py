"""The page's types and the protocol's pages say what the code does."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.waiting import PATIENCE
from kingspalace.protocol import actions
from kingspalace.server.routes.api import API_ROUTES
from kingspalace.tables.actions.registry import ACTIONS
from scripts.protocol.__main__ import GENERATED
from scripts.protocol.shapes import structs

GUIDE = Path(__file__).parents[2] / "docs/programmers/protocol.md"
SENT = [it for it in structs() if issubclass(it, actions.Action) and it is not actions.Action]


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_what_is_generated_is_not_stale(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path](), "Run: uv run python -m scripts.protocol"


def test_no_two_structs_share_a_name():
    names = [it.__name__ for it in structs()]
    assert sorted(names) == sorted(set(names))


def test_every_action_is_declared_once_and_adds_no_field():
    def shapes(kinds):
        return sorted((it.__struct_config__.tag, it.__struct_fields__) for it in kinds)

    assert shapes(ACTIONS) == shapes(SENT)


def test_every_action_and_route_says_what_it_does():
    assert [it for it in (*SENT, *(route.handler for route in API_ROUTES)) if not it.__doc__] == []


def test_the_short_client_plays_a_whole_game(server):
    client = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-X", "utf8", "-c", client, server.url]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=True).stdout
    assert re.search("game is over|stalemate", lines.splitlines()[-1], re.IGNORECASE)
