"""How the lab and the arena scale from one core to all of them, and whether their memory grows with the games.

    uv run --group benchmarks python -m benchmarks.scaling

Whole commands are timed by the wall clock, start-up included, so the machine must be quiet. The baseline is the same
games split among separate one-core commands, run side by side: what this machine's cores give with no coordination.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import psutil

from benchmarks.clocks import Seconds, timed
from kingspalace.lab.batches import all_cores

# Each command, and about how many games take one core a second.
WORK = {"lab palace": 50_000, "lab kings-corner": 60_000, "arena palace medium easy": 1_000}
SAMPLE_SECONDS = 0.1


def command(work: str, games: int, workers: int) -> list[str]:
    return [sys.executable, "-m", "kingspalace", *work.split(), "--games", str(games), "--workers", str(workers)]


def side_by_side(commands: Sequence[list[str]]) -> Seconds:
    with ThreadPoolExecutor(len(commands)) as threads:
        return timed(lambda: list(threads.map(partial(subprocess.run, check=True, capture_output=True), commands)))


def peak_megabytes(line: list[str]) -> float:
    """The most memory that a command and its workers held together."""
    peak = 0
    process = psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, line)
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=7, help="about how long all the cores work in each run")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    cores = all_cores()
    print(f"{cores} cores. 1.00× is linear; the target is 0.9×.")
    for work, rate in WORK.items():
        share = round(rate * options.seconds)
        games = share * cores
        rounds = []
        for _ in range(options.rounds):
            one = side_by_side([command(work, games, 1)])
            shared = side_by_side([command(work, games, cores)])
            separate = side_by_side([command(work, share, 1)] * cores)
            rounds.append((one.wall / cores / shared.wall, one.wall / cores / separate.wall, shared.cpu / one.cpu))
        ours, baseline, cpu = map(statistics.median, zip(*rounds, strict=True))
        few, many = (peak_megabytes(command(work, count, cores)) for count in (games // 10, games))
        print(
            f"{work}, {games:,} games: {ours:.2f}× (separate commands: {baseline:.2f}×), "
            f"for {cpu:.2f}× the CPU time, in {many:.0f} MB ({few:.0f} MB for a tenth of the games)",
            flush=True,
        )


if __name__ == "__main__":
    main()
