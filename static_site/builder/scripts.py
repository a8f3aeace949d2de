"""The page's scripts and style sheets, with the site's own laid over them, bundled and minified by esbuild."""

import json
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from builder.cache import PACKAGE, SITE, Files, files_under
from builder.downloads import esbuild, run

FIRST_SCREEN = ["page/main.js", "home/home.js"]
# Tests and benchmarks import the last four by their paths.
SCRIPTS = ["page/main.js", "workers/python.js", "api.js", "page/storage.js", "page/thinker.js", "page/download.js"]
OPTIONS = [
    *("--bundle", "--splitting", "--format=esm", "--minify", "--charset=utf8"),
    "--target=chrome112,firefox114,safari16.4",
    # The modules that find files from `import.meta.url` are written one folder down, so chunks go there too.
    "--chunk-names=chunks/[name]-[hash]",
    *("--loader:.svg=file", "--asset-names=[dir]/[name]"),
]


class App(NamedTuple):
    files: Files
    first_screen: list[str]
    """The scripts that the first screen needs."""


def bundled_app() -> App:
    sources = files_under(PACKAGE / "web")
    for folder in ("page", "workers"):
        sources |= {f"{folder}/{name}": it for name, it in files_under(SITE / folder).items()}
    with tempfile.TemporaryDirectory() as scratch:
        written, built, report = (Path(scratch, it) for it in ("written", "built", "report.json"))
        for name, content in sources.items():
            (written / name).parent.mkdir(parents=True, exist_ok=True)
            (written / name).write_bytes(content)
        entries = [*SCRIPTS, *(name for name in sources if name.endswith(".css"))]
        run(*esbuild(), *entries, *OPTIONS, "--outbase=.", "--outdir=../built", f"--metafile={report}", folder=written)
        files, outputs = files_under(built), json.loads(report.read_bytes())["outputs"]
    files |= {name: it for name, it in sources.items() if not name.endswith((".js", ".css", ".ts", ".html", ".json"))}
    # This one is for browsers that are too old for the rest.
    files["page/last-resort.js"] = sources["page/last-resort.js"]
    return App(files, sorted(it.removeprefix("../built/") for it in _needed_by(FIRST_SCREEN, outputs)))


def _needed_by(modules: list[str], outputs: dict[str, Any]) -> set[str]:
    """esbuild has each entry point import all its chunks directly."""
    entries = {path: it for path, it in outputs.items() if it.get("entryPoint") in modules}
    imports = (it for entry in entries.values() for it in entry["imports"])
    return {*entries, *(it["path"] for it in imports if it["kind"] == "import-statement")}
