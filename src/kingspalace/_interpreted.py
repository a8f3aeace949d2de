"""With KINGSPALACE_INTERPRETED=1, import the .py files and pass over their compiled twins."""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

_PACKAGE = Path(__file__).parent


def _source_finder(folder: str) -> FileFinder:
    if not Path(folder).is_relative_to(_PACKAGE):
        raise ImportError(folder)
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))


if os.environ.get("KINGSPALACE_INTERPRETED", "0") not in ("", "0"):
    sys.path_hooks.insert(0, _source_finder)
