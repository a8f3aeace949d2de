"""Slow steps are kept between builds, under a hash of all that goes into them."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

REPOSITORY = Path(__file__).parents[2]
PACKAGE = REPOSITORY / "src" / "kingspalace"
SITE = REPOSITORY / "static_site"

Files = dict[str, bytes]


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached(name: str, key: str, fill: Callable[[Path], object]) -> Path:
    """A folder that `fill` has filled, now or earlier. An interrupted step leaves nothing."""
    folder = user_cache_path("kingspalace-site", ensure_exists=True) / f"{name}-{key}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            if not folder.exists():
                shutil.move(draft, folder)
    return folder


def files_under(folder: Path, pattern: str = "*") -> Files:
    """Each file's contents, by its path from the folder."""
    found = (it for it in folder.rglob(pattern) if it.is_file() and "__pycache__" not in it.parts)
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in sorted(found)}
