import re
from pathlib import Path

from kingspalace.server.settings import Settings, read_settings


def test_the_hosting_page_lists_every_setting_with_its_real_default(monkeypatch):
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", page, re.MULTILINE))
    assert {name.lower() for name in rows} == set(Settings.__struct_fields__)
    for name, default in rows.items():
        literal = re.fullmatch("`([^`]*)`", default)
        monkeypatch.setenv(f"KINGSPALACE_{name}", literal[1] if literal else "")
    assert read_settings() == Settings()
