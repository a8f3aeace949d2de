"""What both front ends say about a scene."""

from kingspalace.protocol.cards import Result
from kingspalace.terminal.scene import LOST, Scene

REVIEWING = "Reviewing your game. It may take a minute."
_SECONDS = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60}


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def ago(seconds: float) -> str:
    for unit, length in _SECONDS.items():
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"


def is_outside(scene: Scene) -> bool:
    """Whether this is a kept table, to which nobody has let this terminal in."""
    return scene.table.kept is not None and not scene.table.kept.admitted


def status(scene: Scene) -> str:
    """Whose turn it is, who has won, or what the table is waiting for."""
    if not scene.is_connected:
        return LOST
    if not scene.has_table:
        return "Finding the table…"
    table = scene.table
    if is_outside(scene):
        return "Waiting to be let in"
    if table.paused is not None:
        return f"Paused by {scene.name_of(table.paused)}"
    if table.verdict:
        return str(table.verdict.headline)
    if not scene.has_cards:
        may_deal = table.why_no_deal or any(action.type == "deal" for action in table.actions)
        return "Deal when everyone is here" if may_deal else "Waiting for the host to deal"
    if scene.is_awaited:
        return "Your turn"
    names = [scene.name(seat) for seat in scene.waiting]
    return f"Waiting for {listed(names) if len(names) <= 3 else counted(len(names), 'player')}"


def status_in_full(scene: Scene) -> str:
    """The status with a full stop, and with the detail of any verdict."""
    said, verdict = status(scene), scene.table.verdict
    return f"{said}{'.' * (said[-1] not in '!.…')} {verdict.detail if verdict else ''}".rstrip()


def standings(scene: Scene, result: Result, unit: str) -> list[tuple[int, str, str, str]]:
    """For each seat of a finished game, best first: its place, its name, what it has left, and any score."""
    match, rows = scene.table.match, []
    for place, seat in _best_first(result.places):
        left = f"{counted(result.points[seat], unit)} left" if result.points[seat] else "out"
        rows.append((place, scene.name(seat), left, f"match score {match.scores[seat]}" if match else ""))
    return rows


def final_standings(scene: Scene) -> list[tuple[int, str, str]]:
    """If the match is over, for each seat, best first: its place in the match, its name, and its score."""
    match = scene.table.match
    if not (match and match.over):
        return []
    unit = match.counts.removesuffix("s")
    return [(place, scene.name(seat), counted(match.scores[seat], unit)) for place, seat in _best_first(match.places)]


def _best_first(places: list[int]) -> list[tuple[int, int]]:
    return sorted((place, seat) for seat, place in enumerate(places))


def result_facts(scene: Scene) -> list[str]:
    """The target of a match that goes on, and the finished game's highlights."""
    match, highlights = scene.table.match, (scene.game and scene.game.highlights) or []
    target = [f"The match ends at {match.target}."] if match and match.target and not match.over else []
    return [*target, *map(str, highlights)]


def seating(scene: Scene) -> list[str]:
    """Everyone in the lobby, in the order that they will sit."""
    table = scene.table
    watching = [it.id for it in table.people if it.id not in table.lineup and not it.left]
    lines = []
    for person in table.lineup + watching:
        roles = {"you": person in table.you, "host": person == table.host, "watching": person in watching}
        remarks = ", ".join(filter(None, [*(role for role, has in roles.items() if has), scene.remark(person)]))
        lines.append(scene.name_of(person) + (f" ({remarks})" if remarks else ""))
    return lines
