"""A device's finished games, and their records."""

import re
from collections import defaultdict

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kingspalace.server import callers
from kingspalace.server.refusal import Refusal

GAME_ID = re.compile(r"[0-9a-f]{20}")
NOT_LISTED = "That game is not on your list of finished games."


async def games(request: Request) -> Response:
    rows = await callers.services(request).store.games_of(callers.device(request))
    listed = [msgspec.json.decode(row.summary) | {"ended": row.at} for row in rows]
    tally: dict[str, dict[str, int]] = defaultdict(lambda: {"played": 0, "won": 0})
    for game in listed:
        # When several people shared the device, the game is no one person's win or loss.
        if len(game["seats"]) == 1:
            tally[game["game"]]["played"] += 1
            tally[game["game"]]["won"] += game["seats"][0] in game["result"]["winners"]
    return callers.answer({"games": listed, "record": tally})


async def read_record(request: Request) -> bytes:
    """The record of the game whose `id` is in the path, if the caller played in it."""
    record = await callers.services(request).store.record(_game_id(request), callers.device(request))
    if record is None:
        raise Refusal("no_game", NOT_LISTED)
    return record


async def download(request: Request) -> Response:
    headers = {"content-disposition": f'attachment; filename="kingspalace-{_game_id(request)[:8]}.txt"'}
    return Response(await read_record(request), headers=headers, media_type="text/plain")


async def forget(request: Request) -> Response:
    if not await callers.services(request).store.forget_game(_game_id(request), callers.device(request)):
        raise Refusal("no_game", NOT_LISTED)
    return callers.answer({})


def _game_id(request: Request) -> str:
    if not (found := GAME_ID.fullmatch(request.path_params["id"])):
        raise Refusal("no_game", NOT_LISTED)
    return found[0]


ROUTES = [
    Route("/finished", games),
    Route("/finished/{id}", forget, methods=["DELETE"]),
    Route("/finished/{id}/record", download),
]
