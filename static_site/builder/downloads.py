"""What the site takes from others: Pyodide and esbuild through npm, and wheels through pip."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from builder.cache import cached, digest

# The engine is compiled against WASI's C headers for an Emscripten host, and workers/python.js uses Pyodide's
# experimental snapshots. After changing this version, or zig's, build with --test and run the site's tests.
PYODIDE = "314.0.8"
PLATFORM = "pyemscripten_2026_0_wasm32"
ESBUILD = "0.28.2"


class BuildError(Exception):
    """`str()` says what went wrong, for whoever is building."""


def run(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"This failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def node_program(name: str) -> str:
    if not (found := shutil.which(name)):
        raise BuildError(f"The build needs {name}, which comes with Node.js. Install Node.js 20 or later.")
    return found


def pyodide() -> Path:
    def fill(folder: Path) -> None:
        run(node_program("npm"), "pack", f"pyodide@{PYODIDE}", folder=folder)
        with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
            archive.extractall(folder, filter="data")

    return cached("pyodide", PYODIDE, fill) / "package"


def esbuild() -> list[str | Path]:
    """The command that runs it."""
    install = [node_program("npm"), "install", "--prefix=.", "--ignore-scripts", f"esbuild@{ESBUILD}"]
    folder = cached("esbuild", ESBUILD, lambda it: run(*install, folder=it))
    return [node_program("node"), folder / "node_modules/esbuild/bin/esbuild"]


def wheels(*requirements: str) -> Path:
    """A folder in which these are installed for Pyodide, with whatever they need."""
    pip = [sys.executable, "-m", "pip", "install", "--no-compile", "--only-binary=:all:", f"--platform={PLATFORM}"]
    return cached("wheels", digest(PLATFORM, *requirements), lambda it: run(*pip, f"--target={it}", *requirements))
