"""A strategy guide: pieces of advice, each tested in the arena by a player with that one habit and others without."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from kingspalace import Bot
from kingspalace.engine.registry import find_game
from kingspalace.lab import Estimate, run_arena

TABLES = (2, 4)
SEED = 1
SMALL_GAIN = 0.03

Claim: TypeAlias = Callable[[Estimate, float], bool]
"""Whether a habit's wins, beside a fair share, bear the advice out."""


def helps(wins: Estimate, fair: float) -> bool:
    return wins.low > fair


def hurts(wins: Estimate, fair: float) -> bool:
    return wins.high < fair


def gains_little(wins: Estimate, fair: float) -> bool:
    return wins.high < fair + SMALL_GAIN


@dataclass(frozen=True)
class Advice:
    title: str
    test: str
    player: Callable[..., Bot]
    habit: str
    claims: tuple[Claim | None, Claim | None]
    """What the title says of each of the TABLES."""
    rules: str | Sequence[str] = "standard"


@dataclass(frozen=True)
class Guide:
    game: str
    opening: str
    usual: frozenset[str]
    """The habits that every seat has, but for the one being tested."""
    advice: Sequence[Advice]

    def measure(self, advice: Advice, players: int, games: int, workers: int) -> Estimate:
        with_it = partial(advice.player, self.usual | {advice.habit})
        without = partial(advice.player, self.usual - {advice.habit})
        bots = [with_it] + [without] * (players - 1)
        standings = run_arena(self.game, bots, advice.rules, games=games, seed=SEED, workers=workers)
        if standings.fault or standings.interrupted:
            raise SystemExit(str(standings))
        return standings.bots[0].wins

    def page(self, games: int, workers: int) -> tuple[str, list[str]]:
        """The guide as Markdown, and the advice that the games did not bear out."""
        lines = [
            f"# {find_game(self.game).title} strategy",
            "",
            self.opening,
            "",
            "Each piece of advice was tested in [the arena](lab.md): one bot with the habit, against others that "
            "differ only in lacking it. A habit that does nothing wins 50% of two-player games and 25% of four-player "
            "ones. Bold figures are clear of that; the brackets hold 95% intervals.",
        ]
        unproven = []
        for advice in self.advice:
            results = []
            for players, claim in zip(TABLES, advice.claims, strict=True):
                wins = self.measure(advice, players, games, workers)
                share = f"**{wins.value:.1%}**" if wins.excludes(1 / players) else f"{wins.value:.1%}"
                results.append(f"{share} ({100 * wins.low:.1f}–{100 * wins.high:.1f}) with {players} players")
                if claim and not claim(wins, 1 / players):
                    unproven.append(f"{advice.title}: {results[-1]}")
            names = [advice.rules] if isinstance(advice.rules, str) else advice.rules
            rules = "" if names == ["standard"] else " under " + " and ".join(f"`{name}`" for name in names)
            lines += ["", f"## {advice.title}", "", advice.test, "", f"Wins{rules}: {', and '.join(results)}."]
        lines += [
            "",
            "## How this page is made",
            "",
            f"`uv run python -m benchmarks.strategy` plays {games:,} games for each figure and writes this page. "
            "It fails if a result doesn't bear its advice out. The bots are simple ones, in `benchmarks/strategy/`, "
            "so a habit may be worth more or less against the people you play.",
        ]
        return "\n".join(lines) + "\n", unproven
