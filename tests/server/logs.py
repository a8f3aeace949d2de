"""Putting a table into a running server's database, behind its back."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from kingspalace.server.store import open_store


def write_log(server, code, entries):
    async def write():
        store = await open_store(server.database)
        await store.create(code, code, entries[0])
        for number, entry in enumerate(entries[1:], 1):
            await store.append(code, number, entry)
        await store.close()

    # On a thread of its own, since Playwright keeps an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, write()).result()
