"""The lab's findings as one page of charts."""

import os
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kingspalace.engine.errors import unknown
from kingspalace.lab.house_rules.measures import SECONDS_A_MOVE, measures, seat_key
from kingspalace.lab.intervals import LONG_TAIL

if TYPE_CHECKING:
    from kingspalace.lab.house_rules.findings import Findings

try:
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ImportError as error:
    raise ImportError(
        "Charts need the plots extra. In your clone of kingspalace, run: "
        'uv sync --extra plots, or: pip install ".[plots]"'
    ) from error

FORMATS = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".eps", ".webp")

# The base is grey. The rest are Okabe and Ito's colours, which colour-blind readers can tell apart.
_BASE_COLOUR = "#444444"
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_STROKES = (("solid", "o"), ("dashed", "s"), ("dotted", "D"))  # For when the colours run out.
_LONGEST_NAME = 28
_PANELS = {
    "median_moves": "Median game, moves",
    "long_moves": "Long game (1 in 20), moves",
    "stalled": "Games that stall or block",
    "choices": "Real choices a turn",
    "skill": "Stronger bot finishes ahead",
    "comebacks": "Last at halfway, first at the end",
}
_STYLE: Any = {
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.axisbelow": True,
    "grid.color": "#e8e8e8",
    "xtick.color": "#999999",
    "ytick.color": "#999999",
    "xtick.labelcolor": "#333333",
    "ytick.labelcolor": "#333333",
    "text.parse_math": False,
    "svg.hashsalt": "kingspalace",
}


def check_destination(file: Path) -> None:
    if file.suffix.lower() not in FORMATS:
        raise ValueError(f"{file}: {unknown('picture format', file.suffix, FORMATS)}")
    if not file.parent.is_dir():
        raise ValueError(f"There is no folder {file.parent}, so the charts can't be saved there.")


def draw(findings: "Findings", file: str | os.PathLike[str] | None) -> Figure:
    if not findings.rule_sets:
        raise ValueError("No game was finished, so there is nothing to chart.")
    if file is not None:
        check_destination(Path(file))
    row = 0.9 + 0.27 * len(findings.rule_sets)
    with rc_context(_STYLE):
        figure = Figure(figsize=(10, 4.6 + 2 * row))
        figure.set_layout_engine("constrained", h_pad=0.1, w_pad=0.12)
        above, below = figure.subfigures(2, squeeze=False, height_ratios=[3.6, 2 * row], hspace=0.04).flat
        lengths, seats = above.subplots(1, 2)
        _lengths(lengths, findings)
        _seats(seats, findings)
        for axes, key in zip(below.subplots(2, 3, sharey=True).flat, _PANELS, strict=True):
            _dots(axes, findings, key)
        figure.suptitle(findings.title, x=0.012, ha="left", fontsize=15, fontweight="bold")
        figure.supxlabel(_footnote(findings), x=0.012, ha="left", fontsize=8, color="#555555")
        if file is not None:
            figure.savefig(file, dpi=200)
    return figure


def _footnote(findings: "Findings") -> str:
    note = f"{findings.games:,} deals under each set of rules, seed {findings.seed}. Whiskers are 95% intervals."
    if len(findings.rule_sets) > 1:
        note += f" A hollow dot is within noise of {_short(findings.rule_sets[0].name)}."
    return textwrap.fill(" ".join([note, *findings.caveats]), 165)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _ordinal(seat: int) -> str:
    return ("1st", "2nd", "3rd")[seat] if seat < 3 else f"{seat + 1}th"


def _colour(number: int) -> str:
    return _COLOURS[(number - 1) % len(_COLOURS)] if number else _BASE_COLOUR


def _stroke(number: int) -> tuple[str, str]:
    """A style of line, and a marker."""
    return _STROKES[max(0, number - 1) // len(_COLOURS) % len(_STROKES)]


def _lengths(axes: Axes, findings: "Findings") -> None:
    longest = round(1.25 * max(it.figures["long_moves"].value for it in findings.rule_sets))
    lines = []
    for number, rule_set in enumerate(findings.rule_sets):
        going, shares = findings.games, []
        for moves in range(longest + 1):
            going -= rule_set.lengths[moves]
            shares.append(going / findings.games)
        lines += axes.plot(shares, color=_colour(number), linestyle=_stroke(number)[0], linewidth=1.8)
    axes.set(xlim=(0, longest), ylim=(0, 1.02), xlabel="Moves", yticks=[1 - LONG_TAIL, 0.25, 0.5, 0.75, 1])
    axes.set_title("Games still going")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")
    pace = SECONDS_A_MOVE / 60
    minutes = axes.secondary_xaxis(-0.2, functions=(lambda moves: moves * pace, lambda time: time / pace))  # type: ignore[operator]
    minutes.set_xlabel("Estimated minutes")
    axes.legend(lines, [_short(it.name) for it in findings.rule_sets], frameon=False, loc="best")


def _seats(axes: Axes, findings: "Findings") -> None:
    seats, count = range(findings.players), len(findings.rule_sets)
    for number, rule_set in enumerate(findings.rule_sets):
        shift = (number - (count - 1) / 2) * min(0.12, 0.7 / count)
        for seat in seats:
            edge = rule_set.figures[seat_key(seat)]
            axes.vlines(seat + shift, 100 * edge.low, 100 * edge.high, color=_colour(number), linewidth=1.4)
            _dot(axes, seat + shift, 100 * edge.value, number, solid=not number or seat_key(seat) in rule_set.clear)
    axes.axhline(0, color="#999999", linewidth=0.8, zorder=1)
    axes.set_xticks(seats, [_ordinal(seat) for seat in seats])
    axes.set(xlim=(-0.5, findings.players - 0.5), xlabel="Seat", ylabel="Wins beyond a fair share, points")
    axes.set_title("Each seat's edge")
    axes.grid(axis="y")


def _dots(axes: Axes, findings: "Findings", key: str) -> None:
    measure = measures(findings.players)[key]
    axes.axvline(findings.rule_sets[0].figures[key].value, color="#bbbbbb", linewidth=0.8, linestyle="dashed")
    for number, rule_set in enumerate(findings.rule_sets):
        figure = rule_set.figures[key]
        axes.hlines(number, figure.low, figure.high, color=_colour(number), linewidth=1.4)
        _dot(axes, figure.value, number, number, solid=not number or key in rule_set.clear)
        label = axes.annotate(measure.number(figure.value), (figure.high, number), (7, 0), textcoords="offset points")
        label.set(va="center", fontsize=8, bbox={"color": "white", "pad": 1})
    low = min(it.figures[key].low for it in findings.rule_sets)
    high = max(it.figures[key].high for it in findings.rule_sets)
    axes.set_xlim(low - 0.08 * (high - low), high + 0.3 * (high - low))
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    if measure.unit:
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:z.4g}%")
    axes.set_yticks(range(len(findings.rule_sets)), [_short(it.name) for it in findings.rule_sets])
    axes.set_ylim(len(findings.rule_sets) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.set_title(_PANELS[key])


def _dot(axes: Axes, x: float, y: float, number: int, *, solid: bool) -> None:
    colour, marker = _colour(number), _stroke(number)[1]
    axes.plot(x, y, marker, markersize=5.5, color=colour, markerfacecolor=colour if solid else "white", zorder=3)
