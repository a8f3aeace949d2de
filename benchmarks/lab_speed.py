"""The whole `kingspalace lab` command on two cores, beside as many random games in OpenSpiel's C++ loop on one.

    uv run --group benchmarks python -m benchmarks.lab_speed

The lab's time includes starting Python and its workers, and it plays each deal twice and a half.
OpenSpiel's is its loop alone. Both are by the wall clock, so the machine must be quiet.
Last comes how long the rule editor's "What will this change?" takes on a new server.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import pyspiel

from tests.server_process import ServerProcess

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


def editor_answers() -> list[str]:
    questions = {
        "first, starting a worker": {"players": 4, "rules": "party"},
        "again, remembered": {"players": 4, "rules": "party"},
        "ten players, three packs": {"players": 10, "rules": ["party", {"decks": 3}]},
    }
    lines = []
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        httpx.Client(timeout=60, trust_env=False) as client,
    ):
        for label, question in questions.items():
            answer = client.post(server.api + "lab", json={"game": "palace", **question}).raise_for_status()
            lines.append(f"  {label:26}{answer.elapsed.total_seconds():6.3f} s, {answer.json()['games']:,} deals")
    return lines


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
    print("The rule editor (target: within 2 s):", *editor_answers(), sep="\n")


if __name__ == "__main__":
    main()
