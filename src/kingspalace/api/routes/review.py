"""Reviewing a finished game, stepping through it, and playing on from it. Each request brings the record."""

import time
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

import msgspec

from kingspalace.api.request import Request, Response
from kingspalace.api.route import route
from kingspalace.api.routes.tables import open_table, seat_against_bots
from kingspalace.coach.judge import Moment
from kingspalace.coach.reviews import Review, check_reviewable, moments, summed_up
from kingspalace.engine.errors import InputError
from kingspalace.engine.files.record import Record, read_record
from kingspalace.engine.registry import find_game, from_position
from kingspalace.protocol import cards
from kingspalace.protocol import coach as wire
from kingspalace.protocol.coach import MOST_MOVES_REVIEWED, PlayOnQuery, Replay, ReviewQuery
from kingspalace.protocol.tables import Player, TableLink
from kingspalace.protocol.values import Problem
from kingspalace.tables.actions import dealing
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.actions.hosting import Configure
from kingspalace.tables.names import read_name
from kingspalace.tables.outgoing.frames import badges_of, replay
from kingspalace.tables.refusal import Refusal
from kingspalace.words import Language, say

Result = TypeVar("Result")

FRAMES_A_PAGE = 40
# A review is judged a slice at a time, so that its results show as they come and other jobs get their turn.
SLICE_SECONDS = 0.4


@route("POST", "review/frames")
async def frames(request: Request, query: ReviewQuery) -> Replay:
    """Up to 40 frames of a game, from `at`. The body is its record."""
    return await _study(request, _page_of_frames, await request.upload(), query, request.caller.language)


@route("POST", "review")
async def judge(request: Request, query: ReviewQuery) -> Response:
    """Reviews the record in the body. Each line that comes is the `Review` so far, or a `Problem` that ends them."""
    data, seat = await request.upload(), query.seat
    first = await _study(request, _judge_slice, data, seat, 0, request.caller.language)

    async def lines() -> AsyncGenerator[bytes]:
        so_far = first
        yield _line(request, msgspec.convert(so_far.to_dict(), wire.Review))
        try:
            while not so_far.is_complete:
                more = await _study(request, _judge_slice, data, seat, len(so_far.moments), request.caller.language)
                so_far = replace(so_far, moments=[*so_far.moments, *more.moments])
                yield _line(request, msgspec.convert(so_far.to_dict(), wire.Review))
        except Refusal as refusal:
            yield _line(request, refusal.problem())

    # Without x-accel-buffering, nginx would hold all the lines back until the last is written.
    return Response(lines(), media_type="application/x-ndjson", headers={"x-accel-buffering": "no"})


@route("POST", "review/table", needs_token=True)
async def play_on(request: Request, query: PlayOnQuery) -> TableLink:
    """Opens a table at a position of the record in the body, with bots in the other seats."""
    position, name = await _study(request, _position, await request.upload(), query)
    game = from_position(position)

    def set_up(draft: Draft) -> None:
        player = Player(name=name, face=query.face, colour=query.colour)
        seat_against_bots(request, draft, player, [query.level] * (game.players - 1))
        Configure(rules=dict(game.rules)).carry_out(draft)
        draft.room.lineup.insert(query.seat, draft.room.lineup.pop(0))
        dealing.begin(draft, draft.room.lineup, game.start())

    return await open_table(request, game.name, set_up)


def _line(request: Request, content: wire.Review | Problem) -> bytes:
    return request.as_json(content) + b"\n"


async def _study(request: Request, job: Callable[..., Result], *arguments: object) -> Result:
    return await request.think(request.runtime.studies, job, *arguments)


# The functions below run in the runtime's workers.


def open_record(data: bytes, seat: int) -> Record:
    try:
        record = read_record(data)
        check_reviewable(record.game, seat)
    except ValueError as error:
        raise Refusal("bad_record", error.words if isinstance(error, InputError) else str(error)) from None
    if len(record.game.history) > MOST_MOVES_REVIEWED:
        raise Refusal(
            "too_large",
            say("This game has over {most} moves. Use the command: kingspalace review FILE", most=MOST_MOVES_REVIEWED),
        )
    return record


def _page_of_frames(data: bytes, query: ReviewQuery, language: Language) -> Replay:
    record = open_record(data, query.seat)
    game, kind = record.game, find_game(record.game.name)
    assert game.result is not None
    page = list(islice(replay(game, query.seat, record.names, query.at, language), FRAMES_A_PAGE))
    result = msgspec.convert(game.result.to_dict(), cards.Result)
    return Replay(kind.name, kind.title, list(record.names), badges_of(game), result, len(game.history), page)


def _judge_slice(data: bytes, seat: int, start: int, language: Language) -> Review:
    record, deadline = open_record(data, seat), time.monotonic() + SLICE_SECONDS
    judged: list[Moment] = []
    for moment in moments(record.game, seat, start=start, names=record.names, language=language):
        judged.append(moment)
        if time.monotonic() > deadline:
            break
    return summed_up(record.game, seat, judged)


def _position(data: bytes, query: PlayOnQuery) -> tuple[dict[str, Any], str]:
    record = open_record(data, query.seat)
    game = record.game.rewound(query.at)
    if query.move:
        game.play(query.seat, query.move)
    if game.is_over or not game.state.cards_left(query.seat):
        raise Refusal("not_possible", say("There is nothing left to play from here. Go back a move or more."))
    name = ""
    with suppress(Refusal):
        name = read_name(record.names[query.seat])
    return game.position(), name
