"""What only the static site does. These run only with `--site FOLDER`."""

import pytest

from harness.file_server import FileServer
from tests.browser.app.conftest import at_position, device, in_browser, visit

__all__ = ["at_position", "device", "in_browser", "visit"]


@pytest.fixture
def files(pytestconfig):
    """A host of this test's own, to stop or to interfere with."""
    with FileServer(pytestconfig.getoption("site")) as host:
        yield host
