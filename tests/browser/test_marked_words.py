"""The lint rule that keeps the page's sentences extractable, held to what Babel extracts."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.sources import marked_sentences
from tests.needs import need

ROOT = Path(__file__).parents[2]


def passes_the_rule(source, folder):
    biome = shutil.which("biome", path=ROOT / "node_modules" / ".bin")
    need(biome, "The page's sentences are checked by Biome: run npm install")
    plugins = json.loads((ROOT / "biome.json").read_bytes())["plugins"]
    (folder / "biome.json").write_text(json.dumps({"plugins": [str(ROOT / it) for it in plugins]}), encoding="utf-8")
    (folder / "page.js").write_text(source, encoding="utf-8")
    return subprocess.run([biome, "lint", "page.js"], cwd=folder, capture_output=True, check=False).returncode == 0


def test_whole_sentences_pass_and_are_extracted(tmp_path):
    source = (
        'say("Hi {name}", { name }); sayParts("Go"); sayCount("A card", "{count} cards", 2); sayAs("a verb", "Play");'
    )
    assert passes_the_rule(source, tmp_path)
    assert len(marked_sentences(source)) == 4


@pytest.mark.parametrize(
    "source",
    [
        "say(text)",
        "say(`Hi ${name}`)",
        'say("Hi " + name)',
        'sayCount("A card", several, 2)',
        '`${say("Hi")}!`',
        'say("Hi {name}", { name: say("Ann") })',
    ],
)
def test_a_sentence_that_cannot_be_extracted_is_noticed(source, tmp_path):
    assert not passes_the_rule(source, tmp_path)
