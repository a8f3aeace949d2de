"""A real `kingspalace serve`, on loopback, that a test can stop, kill and start again."""

import os
import re
import subprocess
import sys

from harness.waiting import PATIENCE, wait_until

ADDRESS = re.compile(r"http://127\.0\.0\.1:(\d+)/")


class ServerProcess:
    """Each keyword is a setting: `bot_pace=1` becomes KINGSPALACE_BOT_PACE=1. Unless `seed=None`, deals are fixed."""

    program = (sys.executable, "-m", "kingspalace")

    def __init__(self, folder, **settings):
        usual = {
            "database": folder / "tables.db",
            "bot_pace": 0,
            "client_limits": False,
            "keep_awake": False,
            "seed": 1,
        }
        self.settings = {name: value for name, value in (usual | settings).items() if value is not None}
        self.database = self.settings["database"]
        self.log_path = folder / "server.log"
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def api(self):
        return f"{self.url}api/v1/"

    @property
    def log(self):
        """All that it has printed since it last started."""
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Returns once it is serving. After `stop` or `kill`, it has the same port and database."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KINGSPALACE_")}
        chosen = {f"KINGSPALACE_{name.upper()}": str(value) for name, value in self.settings.items()}
        if "KINGSPALACE_INTERPRETED" in os.environ:
            chosen["KINGSPALACE_INTERPRETED"] = os.environ["KINGSPALACE_INTERPRETED"]
        command = [*self.program, "--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen(command, env=inherited | chosen, stdout=log, stderr=subprocess.STDOUT)
        try:
            wait_until(lambda: ADDRESS.search(self.log) or self.process.poll() is not None)
        finally:
            if not (found := ADDRESS.search(self.log)):
                self.kill()
        if not found:
            raise RuntimeError(f"The server did not start:\n{self.log}")
        self.port = int(found[1])
        return self

    def owners_link(self):
        command = [*self.program, "owner", "--database", str(self.database), "--public-url", self.url]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[0]

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """Sends SIGKILL."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
