"""The docs' examples run, their links lead somewhere, and their reference of house rules is the engine's own."""

import json
import re
from pathlib import Path

import pytest

import kingspalace as kp
from kingspalace.engine.files.rule_file import read_rule_file
from kingspalace.engine.registry import GAMES
from scripts import options_reference
from tests.needs import need

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?<!<!-- not run -->\n)^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for code in blocks(page, "python"):
        try:
            exec(compile(code, page.name, "exec"), names)
        except ImportError as error:
            need("extra" not in str(error), str(error))
            raise


def test_the_sample_rule_file_reads():
    (sample,) = blocks(ROOT / "docs/programmers/files.md", "toml")
    assert kp.new_game("palace", rules=read_rule_file(sample).rules).rules["skip"] == ["8", "Q"]


def test_each_game_has_a_sample_position_that_reads():
    games = [kp.from_position(json.loads(sample)) for sample in blocks(ROOT / "docs/programmers/games.md", "json")]
    assert [game.name for game in games if game.legal_moves(0)] == list(GAMES)


def links(page):
    """Each link within the repository, as its file and its heading, if it has one."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in links(page):
        assert target.exists()
        if heading:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]


def test_every_page_can_be_reached_from_the_readme():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        reached.add(page := waiting.pop())
        waiting += {target for target, _ in links(page) if target in PAGES} - reached
    assert reached == set(PAGES)


def test_the_manual_is_short_enough_to_finish():
    written = [text for text in map(text_of, PAGES) if not text.startswith("<!-- Generated")]
    assert sum(len(text.split()) for text in written) < 22_000


def test_the_options_reference_is_up_to_date():
    assert text_of(options_reference.PAGE) == options_reference.page(), "Run: python -m scripts.options_reference"
