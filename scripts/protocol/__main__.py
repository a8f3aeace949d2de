"""uv run python -m scripts.protocol"""

from pathlib import Path

from scripts.protocol.page_types import page_types
from scripts.protocol.reference import reference

ROOT = Path(__file__).parents[2]
GENERATED = {
    ROOT / "src/kingspalace/web/protocol.d.ts": page_types,
    ROOT / "docs/programmers/protocol-reference.md": reference,
}

if __name__ == "__main__":
    for path, write in GENERATED.items():
        path.write_text(write(), encoding="utf-8", newline="\n")
