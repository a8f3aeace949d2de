"""Compiles Python sources without the columns that tracebacks underline, which are a quarter of the download.

Only an option at Python's start leaves those out, so this file is run as a program.
"""

import importlib.util
import marshal
import subprocess
import sys


def precompiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each source becomes a .pyc that stands in its place."""
    sources = {name: files[name] for name in sorted(files) if name.endswith(".py")}
    command = [sys.executable, "-I", "-X", "no_debug_ranges", __file__]
    compiled: dict[str, bytes] = marshal.loads(subprocess.check_output(command, input=marshal.dumps(sources)))
    return {name: it for name, it in files.items() if name not in sources} | compiled


def _compile(name: str, source: bytes) -> bytes:
    # Our assertions stay, and Pyodide reads its own docstrings.
    level = 0 if name.startswith(("kingspalace/", "browser_runtime/", "pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


if __name__ == "__main__":
    given = marshal.loads(sys.stdin.buffer.read())
    sys.stdout.buffer.write(marshal.dumps({f"{name}c": _compile(name, source) for name, source in given.items()}))
