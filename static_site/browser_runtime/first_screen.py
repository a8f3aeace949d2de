"""The answers that the first screen needs. They are kept in storage, so that it can show before Python has started."""

import asyncio
from contextlib import suppress

import msgspec

from browser_runtime.page import Page, PageError
from kingspalace.api.caller import Caller
from kingspalace.api.dispatch import respond
from kingspalace.api.request import Request

# A browser is one device, and whoever can ask this runtime can read its storage too. With one token,
# losing the page's settings loses no game, and a saved file opens anywhere.
TOKEN = "the-one-device-that-this-browser-is"
PATHS = ["games", "tables", "finished/latest", "progress/latest"]
KEY = "first-screen"
SETTLE_SECONDS = 0.5


async def first_answers(caller: Caller) -> dict[str, str]:
    """By path, the bodies of those that succeed."""
    answers = {}
    for path in PATHS:
        response = await respond(Request(caller, "GET", path, headers={"authorization": f"Bearer {TOKEN}"}))
        if response.status == 200 and isinstance(response.body, bytes):
            answers[path] = response.body.decode()
    return answers


async def store_answers(caller: Caller, page: Page, changed: asyncio.Event, version: str) -> None:
    while True:
        changed.clear()
        answers = await first_answers(caller)
        page.tell("first_screen", answers=answers)
        with suppress(PageError):
            await page.ask("commit", rows={KEY: msgspec.json.encode({"version": version, "answers": answers}).decode()})
        await changed.wait()
        await asyncio.sleep(SETTLE_SECONDS)
