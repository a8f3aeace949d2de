"""Every way to install the package, with and without a C compiler, each playing a game outside the checkout.

It needs uv, git, a C compiler, Chromium and the package index, so plain `pytest` leaves it out.
Name this file to run it.
"""

import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from harness.server_process import ServerProcess
from tests.browser.driver import play_a_move
from tests.server.client import HTTP, Device, play_to_the_end

CHECKOUT = Path(__file__).parents[2]
PAGE = Path("src/kingspalace/web")


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout
    return done.stdout.strip()


def prepare_to_build(environment):
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "KINGSPALACE_INTERPRETED", "CC"):
        environment.delenv(name, raising=False)
    # What is checked here is what gets built and shipped, not how fast it runs.
    environment.setenv("MYPYC_OPT_LEVEL", "0")


@pytest.fixture(scope="module", params=[True, False], ids=["compiler", "no compiler"])
def has_compiler(request):
    with pytest.MonkeyPatch.context() as environment:
        prepare_to_build(environment)
        if not request.param:
            environment.setenv("CC", "no-such-compiler")
        yield request.param


@pytest.fixture(scope="module")
def clone(has_compiler, tmp_path_factory):
    return make_clone(tmp_path_factory.mktemp("clone"))


def make_clone(clone):
    """The checkout as it stands, less what git ignores, as a new repository: one that uv has never cached."""
    clone.mkdir(exist_ok=True)
    git = ["git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init")
    run(*git, "--work-tree", CHECKOUT, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--message", str(clone))
    run(*git, "reset", "--hard")
    return clone


@pytest.fixture(scope="module")
def sources(clone):
    run("uv", "build", cwd=clone)
    (sdist,), (wheel,) = clone.glob("dist/*.tar.gz"), clone.glob("dist/*.whl")
    return {"sdist": sdist, "wheel": wheel, "git": f"git+{clone.as_uri()}"}


def check_every_file_of_the_page(server, clone):
    files = [it for it in (clone / PAGE).rglob("*.*") if not it.name.endswith(".d.ts")]
    assert files
    for file in files:
        served = HTTP.get(server.url + file.relative_to(clone / PAGE).as_posix())
        assert served.raise_for_status().content == file.read_bytes()


def play_a_game(server, game):
    with closing(Device(server).open(game, bots=["medium"], deal=True)) as player:
        play_to_the_end(player)
        assert player.view["result"]["winners"]


@pytest.mark.parametrize(("source", "game"), [("wheel", "palace"), ("sdist", "kings-corner"), ("git", "kings-corner")])
def test_an_install_plays_a_game(source, game, sources, clone, has_compiler, open_page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tools = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run("uv", "tool", "install", "--python", sys.executable, sources[source], env=os.environ | tools)

    python = tmp_path / "tools/kingspalace" / ("Scripts/python" if os.name == "nt" else "bin/python")
    compiled, folder = run(python, "-c", "import kingspalace as kp; print(kp.COMPILED, *kp.__path__)").split(" ", 1)
    assert compiled == str(has_compiler)
    assert Path(folder).is_relative_to(tmp_path)
    assert Path(folder, "py.typed").exists()
    # Help imports every command, and so finds a dependency that only the checkout had.
    assert "backup" in run(tmp_path / "bin/kingspalace", "--help")

    server = ServerProcess(tmp_path)
    server.program = [tmp_path / "bin/kingspalace"]
    with server:
        check_every_file_of_the_page(server, clone)
        play_a_game(server, game)
        with closing(open_page(reduced_motion="reduce")) as page:
            page.goto(server.url)
            page.get_by_role("button", name="Play", exact=True).click()
            play_a_move(page)
    assert "Traceback" not in server.log


# It passes the probe and builds the engine's library, so there is something to clear up when it fails.
FAILS_HALF_WAY = """#!/bin/sh
case "$*" in *tally*) echo "out of memory" >&2; exit 1;; esac
exec cc "$@"
"""


def test_a_compiler_that_fails_half_way_leaves_an_install_that_runs_and_says_how_to_rebuild(tmp_path, monkeypatch):
    prepare_to_build(monkeypatch)
    source = make_clone(tmp_path / "clone")
    (tmp_path / "cc").write_text(FAILS_HALF_WAY)
    (tmp_path / "cc").chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    run("uv", "tool", "install", "--python", sys.executable, source, env=os.environ | {"CC": str(tmp_path / "cc")})
    assert not list(tmp_path.glob("tools/**/site-packages/kingspalace/**/*.so"))

    server = ServerProcess(tmp_path)
    server.program = [tmp_path / "bin/kingspalace"]
    with server:
        play_a_game(server, "kings-corner")
    run(*re.search("run in the clone: (.*)", server.log)[1].split(), cwd=source)
    assert (
        run(tmp_path / "tools/kingspalace/bin/python", "-c", "import kingspalace; print(kingspalace.COMPILED)")
        == "True"
    )
