"""The CPU time of every route, command and screen, on a usual input and on one ten times as large.

    uv run --group benchmarks python -m benchmarks.everything [routes] [commands] [screens]

The usual household has played for a year, and the large one for ten. A dash means that nothing in the input grows.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.everything import commands, routes, screens
from benchmarks.everything.household import Household

PARTS = {"routes": routes, "commands": commands, "screens": screens}


def print_table(part, households):
    usual, large = (part.measure(it) for it in households)
    print("| | what grows | usual, ms | ten times, ms | ratio |\n|---|---|---|---|---|")
    for name, (grows, seconds) in usual.items():
        tenfold = f"{1000 * large[name][1]:.1f} | {large[name][1] / seconds:.1f}" if grows else "– | –"
        print(f"| {name} | {grows or '–'} | {1000 * seconds:.1f} | {tenfold} |", flush=True)
    return [name for name in part.EXPECTED if name not in {it.partition(",")[0] for it in usual}]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all, if left out")
    parts = [PARTS[name] for name in parser.parse_args().parts or PARTS]
    with tempfile.TemporaryDirectory() as folder:
        households = [asyncio.run(Household(Path(folder), scale).fill()) for scale in (1, 10)]
        forgotten = [name for part in parts for name in print_table(part, households)]
    if forgotten:
        raise SystemExit(f"These have no case: {', '.join(forgotten)}")


if __name__ == "__main__":
    main()
