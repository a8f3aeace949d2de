"""What is on the screen whichever the game: the two bars, the lobby and the results."""

from collections.abc import Mapping

from textual.geometry import Region

from kingspalace.protocol.cards import Result
from kingspalace.protocol.messages import Verdict
from kingspalace.terminal import wording
from kingspalace.terminal.commands import claim_news
from kingspalace.terminal.drawing.canvas import Canvas, Press, Spot, fitted
from kingspalace.terminal.drawing.game_screen import HEIGHT, WIDTH, draw_commands
from kingspalace.terminal.registry import display_of
from kingspalace.terminal.scene import Scene

_LAST_BUTTON_ROW = HEIGHT - 3
_MOST_IN_THE_LOBBY = 14
_SIDE = 16


def draw_top_bar(canvas: Canvas, scene: Scene, seconds_left: int | None) -> None:
    colours = canvas.colours
    is_mine = bool(scene.offers) and scene.is_connected
    status = "Your chance, out of turn" if is_mine and scene.can_interrupt else wording.status(scene)
    status = fitted(status + ("" if seconds_left is None else f" · {seconds_left} s"), canvas.width - 2 * _SIDE - 2)
    style = colours.current if is_mine else colours.bar + (colours.strong if scene.is_connected else colours.danger)
    title = str(scene.rules.title) if scene.has_table else ""
    code = f"Table {scene.table.code} " if scene.is_open_to_others else ""
    x = canvas.write(0, 0, f" {title:{_SIDE}}", colours.bar + colours.title, _SIDE + 1)
    x = canvas.write(x, 0, " " * ((canvas.width - len(status)) // 2 - x - 1), colours.bar)
    x = canvas.write(x, 0, f" {status} ", style)
    canvas.write(x, 0, code.rjust(canvas.width - x), colours.bar + colours.soft)


def draw_keys(canvas: Canvas, keys: Mapping[str, tuple[str, Press | None]]) -> None:
    """Each key that has something to press can be clicked too."""
    colours, x, y = canvas.colours, 0, HEIGHT - 1
    for key, (does, press) in keys.items():
        start = x
        x = canvas.write(x, y, f" {key}", colours.bar + colours.title)
        x = canvas.write(x, y, f" {does} ", colours.bar + colours.soft)
        if press:
            canvas.spots.append(Spot(f"key {key}", Region(start, y, x - start, 1), press, False, key.lower(), True))
    canvas.write(x, y, " " * (canvas.width - x), colours.bar)


def draw_lobby(canvas: Canvas, scene: Scene) -> None:
    colours, left = canvas.colours, (canvas.width - WIDTH) // 2 + 4
    if scene.is_open_to_others:
        canvas.centre(2, f"Others join at {scene.table.link}", colours.soft)
    canvas.write(left, 4, "At the table", colours.title)
    people = wording.seating(scene)
    if len(people) > _MOST_IN_THE_LOBBY:
        people[_MOST_IN_THE_LOBBY - 1 :] = [f"and {len(people) - _MOST_IN_THE_LOBBY + 1} more"]
    for row, person in enumerate(people):
        canvas.write(left, 5 + row, person, width=32)
    canvas.write(left + 34, 4, "House rules", colours.title)
    unusual = " ".join(str(rule.sentence) for rule in scene.rules.unusual)
    canvas.paragraph(Region(left + 34, 5, 40, _MOST_IN_THE_LOBBY), unusual or "None: the standard game.")
    _draw_foot(canvas, scene, left)


def draw_results(canvas: Canvas, scene: Scene, result: Result, verdict: Verdict) -> None:
    """The game's standings; or, if the game ended a match, the match's."""
    colours, left = canvas.colours, (canvas.width - WIDTH) // 2 + 10
    rows = [(place, name, score, "") for place, name, score in wording.final_standings(scene)]
    rows = rows or wording.standings(scene, result, display_of(scene).unit)
    facts = [fact for fact in (str(verdict.detail), *wording.result_facts(scene)) if fact][:4]
    last_events = scene.game.events[-3:] if scene.game else []
    ending = " ".join([event.text for event in last_events] or list(scene.log)[-2:])
    y = max(1, (_LAST_BUTTON_ROW - len(rows) - len(facts) - 4) // 2)
    canvas.centre(y, fitted(f"♠ ♥  {verdict.headline}  ♦ ♣", canvas.width - 2), colours.title)
    canvas.centre(y + 1, ending, colours.soft, 1, canvas.width - 2)
    for row, (place, name, held, score) in enumerate(rows):
        style = colours.strong if row < len(verdict.seats) else colours.soft
        canvas.write(left, y + 3 + row, f"{place:2}  {name}", style, 26)
        canvas.write(left + 28, y + 3 + row, f"{held:17}{score}", style)
    for row, fact in enumerate(facts, y + 4 + len(rows)):
        canvas.write(left + 1, row, fact, colours.text)
    _draw_foot(canvas, scene, left + 1)


def _draw_foot(canvas: Canvas, scene: Scene, left: int) -> None:
    text = scene.refusal or scene.news or claim_news(scene) or str(scene.table.why_no_deal or "")
    style = canvas.colours.danger if scene.refusal else canvas.colours.strong
    canvas.paragraph(Region(left, _LAST_BUTTON_ROW - 2, canvas.width - left - 1, 2), text, style)
    draw_commands(canvas, scene, left, _LAST_BUTTON_ROW)
