"""Mistakes in starting the server get one line and exit status 2."""

import socket

import pytest

from kingspalace.cli.main import run
from kingspalace.server.settings import read_settings


@pytest.fixture
def complaint(capsys, tmp_path):
    def complain(*arguments):
        assert run(["--host", "127.0.0.1", "--database", str(tmp_path / "tables.db"), "--no-browser", *arguments]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return complain


def test_a_port_in_use_suggests_the_next(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert complaint("--port", str(port)) == f"Port {port} is in use. Try: kingspalace --port {port + 1}"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--port", "99999"], '--port can\'t be "99999". Give a whole number from 0 to 65535. The default is 8052.'),
        (["--port", "eighty"], "Give a whole number from 0 to 65535."),
        (["--prot", "80"], "--port"),
        (["--public-url", "example.org"], "https://example.org/cards/"),
        (["--public-url", "http://[example.org"], "https://example.org/cards/"),
        (["--public-url", "http://example.org:eighty/"], "https://example.org/cards/"),
    ],
)
def test_a_bad_flag_names_the_cause_and_the_fix(complaint, arguments, words):
    assert words in complaint(*arguments)


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("KEEP_TABLES_DAYS", "a month", "Give a number from 0 to 1000000. The default is 0."),
        ("BOT_PACE", "nan", "Give a number from 0 to 1000000. The default is 1."),
        ("SEED", "1.5", "Give a whole number."),
        ("LOG_LEVEL", "Loud", "Give one of debug, error, info, warning. The default is info."),
        ("KEEP_AWAKE", "maybe", "Give true or false. The default is true."),
    ],
)
def test_a_bad_variable_is_named_with_what_it_takes(complaint, monkeypatch, name, text, advice):
    monkeypatch.setenv(f"KINGSPALACE_{name}", text)
    assert complaint() == f'KINGSPALACE_{name} can\'t be "{text}". {advice}'


def test_a_flag_beats_a_variable_which_beats_the_default(monkeypatch):
    monkeypatch.setenv("KINGSPALACE_PORT", "9000")
    monkeypatch.setenv("KINGSPALACE_HOST", "127.0.0.2")
    monkeypatch.setenv("KINGSPALACE_CLIENT_LIMITS", " Off ")
    settings = read_settings(host="127.0.0.1", port=None)
    assert (settings.host, settings.port, settings.client_limits, settings.keep_games_days) == (
        "127.0.0.1",
        9000,
        False,
        0,
    )


def test_numbers_are_read_as_people_type_them(monkeypatch):
    monkeypatch.setenv("KINGSPALACE_BOT_PACE", ".5")
    settings = read_settings(port=" 08053")
    assert (settings.bot_pace, repr(settings.port)) == (0.5, "8053")


@pytest.mark.parametrize(("typed", "host"), [("[::1]", "::1"), ("[]", "[]"), (" ", " ")])
def test_a_host_may_have_a_urls_brackets_and_a_slip_never_means_every_interface(typed, host):
    assert read_settings(host=typed).host == host


def test_a_misspelt_command_suggests_the_right_one(capsys):
    assert run(["serv"]) == 2
    assert "serve" in capsys.readouterr().err


def test_a_missing_argument_says_what_to_give(capsys):
    assert run(["lab"]) == 2
    assert "kings-corner or palace" in capsys.readouterr().err


def test_help_can_be_asked_for_as_a_word(capsys):
    assert run(["help", "backup"]) == 0
    assert "Copy every table" in capsys.readouterr().out
