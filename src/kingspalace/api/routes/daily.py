"""Today's deal, and those of other days. The date is the device's, so every request names it."""

import re
from contextlib import suppress
from datetime import date

import msgspec

from kingspalace.api.request import Request
from kingspalace.api.route import route
from kingspalace.api.routes.tables import open_table, seat_against_bots
from kingspalace.engine.registry import GAMES, find_game
from kingspalace.protocol.messages import Daily
from kingspalace.protocol.progress import DailyDeal, DailyTry, Day, Month, MonthQuery
from kingspalace.protocol.tables import Player, TableLink, TableSummary
from kingspalace.tables import daily_deals
from kingspalace.tables.actions import dealing
from kingspalace.tables.actions.draft import Draft
from kingspalace.tables.earned.earnings import Earnings
from kingspalace.tables.earned.results import DealBegun, DealPar, DealPlayed
from kingspalace.tables.refusal import Refusal
from kingspalace.tables.storage import NoSuchTable
from kingspalace.words import say


async def deals_tried(earnings: Earnings, days: str = "", last: int | None = None) -> list[DailyTry]:
    """How the first tries went, on the dates that begin with `days`, in order; or only the `last` few."""
    begun = await earnings.read_starting(DealBegun, days, last)
    scores = {it.key(): it.score for it in await earnings.read_starting(DealPlayed, days, last)}
    pars = {it.key(): it.score for it in await earnings.read_starting(DealPar, days, last)}
    tried = []
    # A progress file from a later version may name a game that this version lacks.
    keys = sorted(key for key in {*(it.key() for it in begun), *scores} if key[1] in GAMES)
    for key in keys[-(last or 0) :]:
        score, par = scores.get(key), pars.get(key)
        verdict = daily_deals.against_par(score, par) if score and par else None
        tried.append(DailyTry(key[0], key[1], score, par, verdict))
    return tried


@route("GET", "daily/{date}", needs_token=True)
async def show_day(request: Request) -> Day:
    """A day's deals, and how they have gone for you."""
    day = day_in_path(request)
    tries = {it.game: it for it in await deals_tried(request.earnings(), day)}
    deals = [DailyDeal(game, tries.get(game), await _first_try(request, day, game)) for game in GAMES]
    return Day(day, list(daily_deals.rivals_on(day)), deals)


@route("GET", "daily", needs_token=True)
async def show_month(request: Request, query: MonthQuery) -> Month:
    """Your first tries in one month."""
    if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", query.month):
        raise Refusal("bad_request", say("Write the month like this: {example}.", example="2027-01"))
    return Month(await deals_tried(request.earnings(), query.month))


@route("POST", "daily/{date}/{game}", needs_token=True)
async def play(request: Request, body: Player) -> TableLink:
    """The first try's table, new or under way; after that, a practice table."""
    day, game = day_in_path(request), find_game(request.path_values["game"]).name
    if not await _tried(request.earnings(), day, game):
        await _begin(request, day, game, body)
    code = await _first_try(request, day, game) or await _open(request, day, game, body, is_first=False)
    return TableLink(code, request.caller.table_link(code))


@route("POST", "daily/{date}/{game}/par", needs_token=True)
async def work_out_par(request: Request) -> DailyTry:
    """The try with its par, once it has begun. The first time takes a moment."""
    day, game, earnings = day_in_path(request), find_game(request.path_values["game"]).name, request.earnings()
    if not await _tried(earnings, day, game):
        raise Refusal("wrong_phase", say("Begin the deal first."))
    if not await earnings.count(DealPar, day, game):
        moves: daily_deals.Moves = []
        par = None
        while par is None:
            moves, par = await request.think(request.runtime.studies, daily_deals.play_for_par, day, game, moves)
        await earnings.add(DealPar(day, game, par))
    tried = await _tried(earnings, day, game)
    assert tried is not None
    return tried


async def _tried(earnings: Earnings, day: str, game: str) -> DailyTry | None:
    return next((it for it in await deals_tried(earnings, day) if it.game == game), None)


async def _begin(request: Request, day: str, game: str, player: Player) -> None:
    """Requests may race to begin the first try. The one whose fact is stored wins, and the others' tables go."""
    earnings, found = request.earnings(), await _first_try(request, day, game)
    code = found or await _open(request, day, game, player, is_first=True)
    await earnings.add(DealBegun(day, game, code))
    if not found and DealBegun(day, game, code) not in await earnings.read(DealBegun, day, game):
        await request.runtime.store.delete(code)


async def _open(request: Request, day: str, game: str, player: Player, *, is_first: bool) -> str:
    def set_up(draft: Draft) -> None:
        seat_against_bots(request, draft, player, daily_deals.rivals_on(day))
        dealing.begin(draft, draft.room.lineup, daily_deals.deal_of(day, game).start(), practice=not is_first)
        draft.room.daily = Daily(day, is_first)

    return (await open_table(request, game, set_up)).code


async def _first_try(request: Request, day: str, game: str) -> str | None:
    """The code of the first try's table, begun here or handed over, if the device can still play on there."""
    device, first = request.device(), Daily(day, True)
    begun = [it.table for it in await request.earnings().read(DealBegun, day, game)]
    # A fact loaded from a file may name any table, so only the device's own tables are looked up.
    for row in await request.runtime.store.tables_of(device):
        listed = msgspec.json.decode(row.summary, type=TableSummary)
        if (row.id in begun) if begun else (listed.game == game and listed.daily == first):
            with suppress(NoSuchTable, Refusal):
                state = (await request.caller.hall.find(row.id)).state
                is_under_way = state.phase == "playing" and state.room.daily == first
                if is_under_way and (begun or state.room.seated()[daily_deals.SEAT].device == device):
                    return row.id
    return None


def day_in_path(request: Request) -> str:
    typed = request.path_values["date"]
    with suppress(ValueError):
        if date.fromisoformat(typed).isoformat() == typed:
            return typed
    raise Refusal("bad_request", say("There is no such day. Write it like this: {example}.", example="2027-01-31"))
