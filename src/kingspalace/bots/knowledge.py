"""What bots know about each game."""

from collections.abc import Mapping
from dataclasses import dataclass

from kingspalace.bots.kings_corner import habits as kings_corner
from kingspalace.bots.palace import habits as palace
from kingspalace.bots.policy import Policy


@dataclass(frozen=True)
class Knowledge:
    policies: Mapping[str, Policy]
    """The players that run inside the engine, weakest first: "random", "easy", "medium" and "sharp"."""


KNOWLEDGE = {
    name: Knowledge({"random": Policy(), "easy": it.Beginner(), "medium": it.Regular(), "sharp": it.Regular()})
    for name, it in (("kings-corner", kings_corner), ("palace", palace))
}
