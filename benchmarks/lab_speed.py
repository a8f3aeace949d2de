"""The whole `kingspalace lab` command on two cores, beside as many random games in OpenSpiel's C++ loop on one.

    uv run --group benchmarks python -m benchmarks.lab_speed

The lab's time includes starting Python and its workers, and it plays each deal twice and a half.
OpenSpiel's is its loop alone. Both are by the wall clock, so the machine must be quiet.
"""

import argparse
import statistics
import subprocess
import sys
import time

import pyspiel

PLAYERS = 4


def lab_seconds(games: int) -> float:
    command = ["lab", "palace", "--players", str(PLAYERS), "--games", str(games), "--workers", "2"]
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "kingspalace", *command], check=True, capture_output=True)
    return time.perf_counter() - began


def openspiel_seconds(games: int) -> float:
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    began = time.perf_counter()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    rounds = [(lab_seconds(options.games), openspiel_seconds(options.games)) for _ in range(options.rounds)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"{options.games:,} four-player games, median of {options.rounds} rounds")
    print(f"kingspalace lab palace, two cores  {ours:5.2f} s")
    print(f"OpenSpiel crazy_eights, one core   {theirs:5.2f} s")
    print(f"The lab takes {statistics.median(lab / peer for lab, peer in rounds):.2f}× as long (target: at most 1×).")


if __name__ == "__main__":
    main()
