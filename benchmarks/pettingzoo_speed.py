"""Steps a second in our PettingZoo environments, beside PettingZoo's texas_holdem.

uv run --group benchmarks python -m benchmarks.pettingzoo_speed
"""

import random
import statistics
import time
from typing import Any

import numpy as np
import pettingzoo

from kingspalace.adapters.pettingzoo import env

ROUNDS = 5
SECONDS = 0.5
PEER = "texas_holdem"


def steps_a_second(table: Any) -> float:
    """Whole games by PettingZoo's usual loop, in CPU time. Resets and dead agents' steps cost time, but don't count."""
    rng, steps, began = random.Random(0), 0, time.process_time()
    table.reset(seed=0)
    while (elapsed := time.process_time() - began) < SECONDS:
        for _ in table.agent_iter():
            observation, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
                continue
            legal = np.flatnonzero(observation["action_mask"])
            table.step(int(legal[rng.randrange(len(legal))]))
            steps += 1
        table.reset()
    return steps / elapsed


def main() -> None:
    tables = {
        PEER: pettingzoo.make("aec", "classic/texas_holdem-v4"),
        f"{PEER}, without its wrappers": pettingzoo.make("aec", "classic/texas_holdem-v4").unwrapped,
        "kings-corner, 2 players": env("kings-corner"),
        "kings-corner, 4 players": env("kings-corner", 4),
        "palace, 2 players": env("palace"),
        "palace, 4 players": env("palace", 4),
        "palace, 4 players, party": env("palace", 4, "party"),
    }
    rounds = [{name: steps_a_second(table) for name, table in tables.items()} for _ in range(ROUNDS)]
    speeds = {name: statistics.median(speed[name] for speed in rounds) for name in tables}
    for name, speed in speeds.items():
        print(f"{name:36}{speed:9,.0f} steps a second  {speed / speeds[PEER]:5.1f}×")


if __name__ == "__main__":
    main()
