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

import psutil

from kingspalace.lab.batches import all_cores

# Each command, and about how many games take one core a second.
WORK = {"lab palace": 50_000, "lab kings-corner": 60_000, "arena palace medium easy": 1_000}
SAMPLE_SECONDS = 0.1


def command(work: str, games: int, workers: int) -> list[str]:
    return [sys.executable, "-m", "kingspalace", *work.split(), "--games", str(games), "--workers", str(workers)]


def seconds(commands: Sequence[list[str]]) -> float:
    began = time.perf_counter()
    with ThreadPoolExecutor(len(commands)) as threads:
        list(threads.map(lambda line: subprocess.run(line, check=True, capture_output=True), commands))
    return time.perf_counter() - began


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
        shared, separate = [], []
        for _ in range(options.rounds):
            linear = seconds([command(work, games, 1)]) / cores
            shared.append(linear / seconds([command(work, games, cores)]))
            separate.append(linear / seconds([command(work, share, 1)] * cores))
        few, many = (peak_megabytes(command(work, count, cores)) for count in (games // 10, games))
        print(
            f"{work}, {games:,} games: {statistics.median(shared):.2f}× "
            f"(separate commands: {statistics.median(separate):.2f}×); {many:.0f} MB ({few:.0f} MB for a tenth)",
            flush=True,
        )


if __name__ == "__main__":
    main()
