"""Trains a Palace agent against `random` with Stable-Baselines3's maskable PPO, on one CPU core.

pip install ".[pettingzoo]" sb3-contrib
python examples/train_agent.py
kingspalace arena palace examples/train_agent.py:Agent random
"""

from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import kingspalace as kp
from kingspalace.adapters import encoding_for
from kingspalace.adapters.pettingzoo import env

STEPS = 200_000
MODEL_FILE = "palace-agent.zip"
ENCODING = encoding_for("palace", players=2)
# Counts of cards are mostly small, but the stock and the stall run high. A network wants them alike.
SCALE = np.array([max(1, field.most / 12) for field in ENCODING.fields for _ in range(field.size)], np.float32)

torch.set_num_threads(1)


class AgainstRandom(gymnasium.Env):
    """One seat of the PettingZoo environment, as the single-agent one that Stable-Baselines3 wants."""

    def __init__(self):
        self.table = env("palace")
        self.observation_space = gymnasium.spaces.Box(0, 12, SCALE.shape)
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.agent = self.np_random.choice(self.table.agents)
        return self.wait_for_turn()[0], {}

    def step(self, action):
        self.table.step(action)
        return self.wait_for_turn()

    def wait_for_turn(self):
        table = self.table
        while table.agent_selection != self.agent and not table.terminations[self.agent]:
            table.step(self.np_random.choice(np.flatnonzero(table.last()[0]["action_mask"])))
        self.seen = table.observe(self.agent)
        return self.seen["observation"] / SCALE, table.rewards[self.agent], table.terminations[self.agent], False, {}

    def action_masks(self):
        return self.seen["action_mask"]


@cache
def trained_model():
    return MaskablePPO.load(MODEL_FILE, device="cpu")


class Agent:
    """The trained model as a bot, for the arena or any table."""

    def choose(self, view: kp.View):
        observation, mask = np.array(ENCODING.observe(view)) / SCALE, np.array(ENCODING.mask(view))
        action, _ = trained_model().predict(observation, action_masks=mask, deterministic=True)
        return ENCODING.move(view, action)


if __name__ == "__main__":
    tables = make_vec_env(AgainstRandom, n_envs=32, seed=0)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        seed=0,
        device="cpu",
        verbose=1,
    )
    model.learn(STEPS).save(MODEL_FILE)
