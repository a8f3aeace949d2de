"""Compiles the hot modules with mypyc, where there is a C compiler. Without one, they run interpreted."""

import os
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/kingspalace")

# Declarations, sentences and the readers of users' input gain nothing from compiling, and give better errors without.
HOT_MODULES = [
    "engine/bits.py",
    "engine/cards.py",
    "engine/chance.py",
    "engine/event.py",
    "engine/game.py",
    "engine/move.py",
    "engine/state.py",
    "engine/unseen.py",
    "engine/view.py",
    "engine/kings_corner/game.py",
    "engine/kings_corner/layout.py",
    "engine/kings_corner/moves.py",
    "engine/kings_corner/narrator.py",
    "engine/kings_corner/state.py",
    "engine/palace/bag.py",
    "engine/palace/codes.py",
    "engine/palace/game.py",
    "engine/palace/house.py",
    "engine/palace/layout.py",
    "engine/palace/moves.py",
    "engine/palace/narrator.py",
    "engine/palace/seat.py",
    "engine/palace/state.py",
    "engine/palace/table.py",
    "engine/palace/view.py",
    "engine/palace/witness.py",
    "bots/ballot.py",
    "bots/beliefs.py",
    "bots/insight.py",
    "bots/policy.py",
    "bots/proof.py",
    "bots/pupil.py",
    "bots/playouts.py",
    "bots/kings_corner/habits.py",
    "bots/kings_corner/insight.py",
    "bots/kings_corner/sharp.py",
    "bots/palace/habits.py",
    "bots/palace/insight.py",
    "bots/palace/sharp.py",
    "lab/tally.py",
]

# Products must wrap; fused multiply-adds would round differently from the interpreter, and so change a bot's moves;
# and calls between modules are inlined only if no other library can replace the callee.
GCC_FLAGS = ["-fwrapv", "-ffp-contract=off", "-fvisibility=hidden", "-Wno-error"]


def can_compile() -> bool:
    """Try a real compile, since an optional extension that fails would leave the last good one in use."""
    if sys.implementation.name != "cpython":
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n", encoding="ascii")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    if "editable_wheel" in sys.argv:
        # An old extension beside a source file would be imported in its place.
        for stale in PACKAGE.rglob("*" + Path(sysconfig.get_config_var("EXT_SUFFIX")).suffix):
            stale.unlink()
    if not {"bdist_wheel", "editable_wheel", "build_ext", "build"} & set(sys.argv):
        return []
    if not can_compile():
        print("kingspalace: no C compiler, so the engine will run interpreted.", file=sys.stderr)
        return []

    from mypyc.build import mypycify

    # Modules that are only imported may use extras, which a build doesn't install.
    flags = ["--config-file=", "--cache-dir=build/mypy", "--follow-imports=silent"]
    compiled = mypycify(
        [*flags, *(str(PACKAGE / module) for module in HOT_MODULES)],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="kingspalace.native",
    )
    if sys.platform != "win32":
        for extension in compiled:
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return compiled


setup(ext_modules=extensions())
