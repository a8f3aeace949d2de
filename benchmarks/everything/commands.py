"""Each command as a whole process, with its imports."""

import os
import subprocess
import sys
from functools import partial

from benchmarks.clocks import timed
from harness.server_process import ServerProcess
from kingspalace.cli.main import COMMANDS

EXPECTED = COMMANDS
HINT = ["--hand", "7 7 K", "--face-up", "A A 10", "--pile", "5", "--stock", "33", "--other", "3 up K Q 9"]


def measure(home):
    (home.folder / "game.txt").write_bytes(home.record)
    (home.folder / "ours.toml").write_bytes(home.rule_file)
    environment = os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(home.folder))
    options = {"cwd": home.folder, "env": environment, "stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    program = [sys.executable, "-u", "-m", "kingspalace"]

    def run(*arguments):
        return partial(subprocess.run, [*program, *map(str, arguments)], check=True, stderr=subprocess.PIPE, **options)

    def seat_a_bot():
        with subprocess.Popen([*program, "bot", f"{server.url}#/t/{home.lobby}", "easy"], **options) as bot:
            assert bot.stdout.readline(), "The bot was not seated."
            bot.terminate()

    server = ServerProcess(home.folder, keep_tables_days=0)
    cases = {
        "help": ("", run("help")),
        "serve, started and stopped": ("the database", lambda: server.start().stop()),
        "play, to the first prompt": ("", run("play", "palace", "--seed", 1)),
        "rules": ("lines in the file", run("rules", "palace", "--rules", "ours.toml")),
        "hint": ("", run("hint", "palace", *HINT)),
        "review": ("moves in the record", run("review", "game.txt")),
        "arena": ("games", run("arena", "palace", "medium", "easy", "--games", 1000 * home.scale, "--workers", 1)),
        "lab": ("games", run("lab", "palace", "--rules", "pub", "--games", 20000 * home.scale, "--workers", 1)),
        "backup": ("the database", run("backup", "copy.db", "--database", home.database)),
        "restore": ("the database", run("restore", "copy.db", "--database", "restored.db")),
        "owner": ("the database", run("owner", "--database", home.database)),
    }
    found = {name: (grows, timed(work).cpu) for name, (grows, work) in cases.items()}
    with server:
        return found | {"bot, until seated": ("the database", timed(seat_a_bot).cpu)}
