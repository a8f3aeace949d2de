"""What every test folder shares: real servers on loopback, and a quick, seeded Hypothesis."""

import os
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from harness.server_process import ServerProcess
from kingspalace import COMPILED
from tests.browser.site.hosting import SiteBesideServer

SITE_TESTS = Path(__file__).parent / "browser" / "site"

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50 if COMPILED else 12,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, metavar="FOLDER", help="run the browser tests that suit this static site")
    parser.addoption("--paint", action="store_true", help="have Chromium paint its pages, as a screenshot needs")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for its browser or its server."""
    return (os.cpu_count() or 1) + 1


def pytest_ignore_collect(collection_path, config):
    return (collection_path == SITE_TESTS and not config.getoption("site")) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("site"):
        suited = [it for it in items if it.get_closest_marker("one_device") or it.path.is_relative_to(SITE_TESTS)]
        config.hook.pytest_deselected(items=[it for it in items if it not in suited])
        items[:] = suited


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, where pytest's own summary has one for each test."""
    reasons = Counter(it.longrepr[2].removeprefix("Skipped: ") for it in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"SKIPPED [{count}] {reason}", yellow=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory, pytestconfig):
    """One server for every test that only plays on it. Its bots don't wait, and it has no per-client limits."""
    folder, site = tmp_path_factory.mktemp("server"), pytestconfig.getoption("site")
    with SiteBesideServer(folder, site) if site else ServerProcess(folder) as process:
        yield process


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts servers of this test's own, to kill or to configure: `start_server(bot_pace=1, database=url)`."""
    with ExitStack() as running:
        yield lambda **settings: running.enter_context(ServerProcess(tmp_path_factory.mktemp("server"), **settings))
