"""A real PostgreSQL, in a temporary folder and on loopback, that a test can stop and start again."""

import importlib.util
import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness.server_process import PATIENCE
from harness.waiting import free_port
from tests.needs import need


def find_programs():
    """The folder that holds `initdb`. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class PostgresqlProcess:
    def __init__(self, programs):
        self.programs = programs
        self.port = free_port()
        self.names = (f"test_{number}" for number in itertools.count())
        # PostgreSQL won't run as root, and no other user can enter pytest's folders.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="kingspalace-postgresql-", dir="/tmp" if self.user else None))
        if self.user:
            shutil.chown(self.folder, self.user)

    def run(self, program, *arguments):
        command = [self.programs / program, "--pgdata", self.folder / "data", *arguments]
        log = self.folder / "commands.log"
        with log.open("wb") as output:
            done = subprocess.run(command, user=self.user, cwd=self.folder, stdout=output, stderr=subprocess.STDOUT)
        assert done.returncode == 0, log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c shared_buffers=16MB"
        self.run("pg_ctl", "start", "-t", str(PATIENCE), "-l", self.folder / "server.log", "-o", options)

    def stop(self, mode="fast"):
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self.run("pg_ctl", "stop", "-m", mode)

    def url(self, name):
        return f"postgresql://tester@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """Returns the URL of an empty database."""
        name = next(self.names)
        run_sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self.run("initdb", "--username=tester", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self.folder)


def run_sql(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture(scope="session")
def postgresql():
    need(
        importlib.util.find_spec("psycopg"),
        "Needs an extra: uv run --group tests --extra postgresql pytest",
    )
    programs = find_programs()
    need(programs, "Needs PostgreSQL: apt install postgresql, or brew install postgresql")
    with PostgresqlProcess(programs) as process:
        yield process
