"""The line to the page, which holds the browser's storage and the worker that thinks."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

import msgspec

from kingspalace.tables.outgoing.encoding import encode
from kingspalace.words import Language


class Answer(msgspec.Struct, tag="answer"):
    id: int
    value: Any = None
    error: str | None = None


class PageError(Exception):
    """The page could not do what was asked. `str()` is the name of the JavaScript error."""


class Page:
    def __init__(self, post: Callable[[str], object], language: Language) -> None:
        self.language = language
        self._post = post
        self._ids = itertools.count()
        self._asked: dict[int, asyncio.Future[Answer]] = {}

    def tell(self, type: str, **fields: object) -> None:
        self._post(encode({"type": type, **fields}, self.language))

    async def ask(self, type: str, **fields: object) -> Any:
        id = next(self._ids)
        self._asked[id] = asyncio.get_running_loop().create_future()
        try:
            self.tell(type, id=id, **fields)
            answer = await self._asked[id]
        finally:
            del self._asked[id]
        if answer.error is not None:
            raise PageError(answer.error)
        return answer.value

    def take(self, answer: Answer) -> None:
        if (asked := self._asked.get(answer.id)) and not asked.done():
            asked.set_result(answer)
