"""What a finished game adds to its player's progress."""

from kingspalace.bots import LEVELS
from kingspalace.protocol.values import Outcome
from kingspalace.tables import daily_deals
from kingspalace.tables.earned.facts import as_rows
from kingspalace.tables.earned.results import BotGame, DealPlayed
from kingspalace.tables.log.entries import Room
from kingspalace.tables.log.state import Play
from kingspalace.tables.storage import Facts


def outcome_for(seat: int, places: list[int], winners: list[int]) -> Outcome:
    if seat not in winners:
        return "lost"
    return "tied" if places[seat] == 1 and places.count(1) > 1 else "won"


def facts_earned(room: Room, play: Play, now: float) -> dict[str, Facts]:
    """By device. Only one person's game against bots earns anything, and no practice does."""
    game, seated = play.game, room.seated()
    people = [it for it in seated if not it.bot or it.replaces is not None]
    if play.match is None or game.result is None or len(people) != 1 or (device := people[0].device) is None:
        return {}
    if room.daily:
        return {device: as_rows(DealPlayed(room.daily.date, game.name, daily_deals.score_of(game)))}
    level = max((it.bot for it in seated if it.bot), key=LEVELS.index)
    outcome = outcome_for(seated.index(people[0]), game.result.places, game.result.winners)
    fact = BotGame(game.name, level, outcome, int(now * 1000), play.record, game.players, len(game.result.winners))
    return {device: as_rows(fact)}
