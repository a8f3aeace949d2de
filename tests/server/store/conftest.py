from contextlib import AsyncExitStack

import pytest

from kingspalace.server.store import open_store
from tests.postgresql import postgresql  # noqa: F401


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return tmp_path / "tables.db"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
async def opened():
    """`open_store`, closing each store when the test ends."""
    async with AsyncExitStack() as stores:

        async def open_for_the_test(location):
            store = await open_store(location)
            stores.push_async_callback(store.close)
            return store

        yield open_for_the_test


@pytest.fixture
async def store(opened, location):
    """A store with one table, `t`."""
    store = await opened(location)
    await store.create("t", "CODE", b"start")
    return store
