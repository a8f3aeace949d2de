""" "What should I play?", for a game with real cards."""

from functools import partial
from typing import Any

from msgspec import convert

from kingspalace.api.request import Request
from kingspalace.api.route import route
from kingspalace.coach import advise
from kingspalace.engine.core.seen import opponent_names
from kingspalace.engine.errors import PositionError
from kingspalace.engine.registry import partial_view
from kingspalace.protocol.coach import Advice, AdvisedMove
from kingspalace.tables.refusal import Refusal
from kingspalace.words import say


@route("POST", "advice")
async def give_advice(request: Request, body: dict[str, Any]) -> Advice:
    """Advice for a player with real cards. The body is what they can see, as the library's `partial_view` takes it."""
    try:
        view = partial_view(body)
    except PositionError as error:
        raise Refusal("bad_position", error.words) from None
    if not view.legal_moves:
        raise Refusal("not_your_turn", say("Hints are for when it is your turn."))
    # A table with real cards has no compass, so the advice can't call a pile "north".
    language = request.caller.language.without_compass
    # Seeded, so that asking twice gets one answer.
    job = partial(advise, view, names=opponent_names(view.players), seed=0, language=language)
    hints = await request.think(request.runtime.hints, job)
    return Advice([convert(it.to_dict(), AdvisedMove) for it in hints], view.to_dict(language))
