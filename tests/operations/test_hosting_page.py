import re
from pathlib import Path

from kingspalace.cli.main import run
from kingspalace.server.settings import Settings, read_settings

MANUAL = Path(__file__).parents[2] / "docs" / "hosts"
PAGE = (MANUAL / "hosting.md").read_text(encoding="utf-8")
UPKEEP = (MANUAL / "upkeep.md").read_text(encoding="utf-8")


def test_the_hosting_page_lists_every_setting_with_its_real_default(monkeypatch):
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", PAGE, re.MULTILINE))
    assert {name.lower() for name in rows} == set(Settings.__struct_fields__)
    for name, default in rows.items():
        literal = re.fullmatch("`([^`]*)`", default)
        monkeypatch.setenv(f"KINGSPALACE_{name}", literal[1] if literal else "")
    assert read_settings() == Settings()


def test_the_backup_and_restore_commands_fit_the_unit(start_server, tmp_path):
    """The unit's program is on no PATH, and only root can enter a dynamic user's folder."""
    server = start_server()
    program, database = re.search(r"ExecStart=(\S+)", PAGE)[1], re.search(r"KINGSPALACE_DATABASE=(/\S+)", PAGE)[1]
    here = {database: str(server.database), "/var/backups/cards-monday.db": str(tmp_path / "copy.db")}
    for verb in ("backup", "restore"):
        sudo, command, *arguments = re.search(f"^sudo .* {verb} .*", UPKEEP, re.MULTILINE)[0].split()
        assert (sudo, command) == ("sudo", program)
        assert not [argument for argument in arguments if "/" in argument and argument not in here]
        assert run([here.get(argument, argument) for argument in arguments]) == 0
        server.stop()
    assert (tmp_path / "copy.db").read_bytes().startswith(b"SQLite")
