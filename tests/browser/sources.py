"""The page's modules as text, and the sentences that they mark."""

from pathlib import Path

from scripts.catalogues import marked_in

WEB = Path(__file__).parents[2] / "src" / "kingspalace" / "web"


def modules():
    return {path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}


def marked_sentences(source):
    """Each call's context, and its English: a pair, for a count."""
    return [(context, english) for context, english, _ in marked_in(source.encode(), ".js")]
