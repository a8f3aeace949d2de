"""What every test folder shares: real servers on loopback, and a quick, seeded Hypothesis."""

from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from kingspalace import COMPILED
from tests.server_process import ServerProcess

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50 if COMPILED else 12,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that only plays on it. Its bots don't wait, and it has no per-client limits."""
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts servers of this test's own, to kill or to configure: `start_server(bot_pace=1, database=url)`."""
    with ExitStack() as running:
        yield lambda **settings: running.enter_context(ServerProcess(tmp_path_factory.mktemp("server"), **settings))
