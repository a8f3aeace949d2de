"""What a device has earned: showing it, saving it to a file, loading one, and erasing it."""

from kingspalace.api.request import Request, Response
from kingspalace.api.route import route
from kingspalace.api.routes.daily import deals_tried
from kingspalace.api.routes.puzzles import standing
from kingspalace.engine.registry import GAMES
from kingspalace.protocol.progress import LatestProgress, Loaded, Progress
from kingspalace.tables.earned.levels import against_levels
from kingspalace.tables.earned.progress_file import read_file, write_file
from kingspalace.tables.earned.puzzles import PuzzleSolved, mistakes_waiting
from kingspalace.tables.earned.results import DealPlayed
from kingspalace.tables.limits import PROGRESS_BYTES, UPLOAD_BYTES

WEEK = 7


@route("GET", "progress", needs_token=True)
async def show(request: Request) -> Progress:
    """All that the page of progress shows."""
    earnings = request.earnings()
    levels = {game: await against_levels(earnings, game) for game in GAMES}
    return Progress(await earnings.count(DealPlayed), await standing(earnings), levels)


@route("GET", "progress/latest", needs_token=True)
async def show_latest(request: Request) -> LatestProgress:
    """The latest week's tries, the number of puzzles solved, and the dates on which mistakes come back."""
    # The answer doesn't depend on today's date, so the static site can store it for its next start.
    earnings = request.earnings()
    tried = await deals_tried(earnings, last=WEEK * len(GAMES))
    due = [it.due for it in await mistakes_waiting(earnings)]
    return LatestProgress(tried, await earnings.count(PuzzleSolved), due)


@route("GET", "progress/file", needs_token=True)
async def save(request: Request) -> Response:
    """All that the device has earned, as a file."""
    facts = await request.runtime.store.earned(request.device(), "")
    return Response(write_file(facts), headers={"content-disposition": 'attachment; filename="progress.json"'})


@route("POST", "progress/file", needs_token=True)
async def load(request: Request) -> Loaded:
    """Adds what such a file holds, and counts the facts."""
    earnings = request.earnings()
    # As a job, so that one client can't have hundreds of these in memory at once.
    with request.caller.running_a_job():
        data = await request.upload(PROGRESS_BYTES)
    # A file takes room on the runtime's disk, as tables do, and comes out of the same allowance.
    for _ in range(0, len(data), UPLOAD_BYTES):
        request.caller.count_new_table()
    rows, unreadable = await request.think(request.runtime.studies, read_file, data)
    return Loaded(await earnings.add_rows(rows), unreadable)


@route("DELETE", "progress", needs_token=True)
async def erase(request: Request) -> None:
    """Erases all that the device has earned."""
    await request.runtime.store.erase_earned(request.device(), "")
