"""Tests each piece of advice in the arena, and writes the strategy guides in docs/players/.

uv run python -m benchmarks.strategy
"""

import argparse
from pathlib import Path

from benchmarks.strategy import kings_corner, palace
from kingspalace.lab.batches import all_cores

DOCS = Path(__file__).parents[2] / "docs" / "players"
GUIDES = {guide.game: guide for guide in (kings_corner.GUIDE, palace.GUIDE)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=4000, help="for each figure")
    parser.add_argument("--game", choices=GUIDES, help="only this game's guide")
    options = parser.parse_args()
    unproven = []
    for guide in [GUIDES[options.game]] if options.game else GUIDES.values():
        text, failures = guide.page(options.games, all_cores())
        file = DOCS / f"strategy-{guide.game}.md"
        file.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {file}", flush=True)
        unproven += failures
    if unproven:
        raise SystemExit("\n".join(["The games don't bear this advice out, so reword it:", *unproven]))


if __name__ == "__main__":
    main()
