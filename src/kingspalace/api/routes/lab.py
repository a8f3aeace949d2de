""" "What will this change?", for the rule editor."""

from collections import OrderedDict

import msgspec

from kingspalace.api.request import Request
from kingspalace.api.route import route
from kingspalace.engine.registry import find_game
from kingspalace.engine.rules.rulebook import Rules
from kingspalace.lab.house_rules.findings import FEWEST_TO_TRUST
from kingspalace.lab.house_rules.forecast import forecast
from kingspalace.protocol.rules import Forecast, LabQuestion

MOST_REMEMBERED = 256
_remembered: OrderedDict[tuple[str, int, Rules], Forecast] = OrderedDict()


@route("POST", "lab")
async def changes(request: Request, body: LabQuestion) -> Forecast:
    """What some rules change, from under a second in the lab."""
    kind = find_game(body.game)
    question = kind.name, body.players, kind.resolve(body.rules, body.players)
    answer = _remembered.pop(question, None)
    if answer is None:
        answer = msgspec.convert(await request.think(request.runtime.studies, forecast, *question), Forecast)
    if answer.games >= FEWEST_TO_TRUST:
        _remembered[question] = answer
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return answer
