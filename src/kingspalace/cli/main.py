"""The `kingspalace` command: finds the subcommand, and turns mistakes into one line and exit status 2."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

# Each command is a function in a module of the same name. Only the command that runs is imported.
COMMANDS = [
    "serve",
    "play",
    "bot",
    "rules",
    "hint",
    "review",
    "arena",
    "lab",
    "owner",
    "backup",
    "restore",
]
DEFAULT_COMMAND = "serve"
MISTAKE = 2
INTERRUPTED = 130


def build_app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})

    @app.callback()
    def kingspalace() -> None:
        """Play, learn and study King's Corner and Palace. With no command, it serves the card table.

        Example: kingspalace play palace
        """

    for name in names:
        app.command(name)(getattr(import_module(f"kingspalace.cli.{name}"), name))
    return app


def run(arguments: Sequence[str]) -> int:
    """Runs a command line, and returns its exit status."""
    arguments = list(arguments)
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"kingspalace {version('kingspalace')}")
        return 0
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, DEFAULT_COMMAND)
    app = build_app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        status = typer.main.get_command(app).main(arguments, prog_name="kingspalace", standalone_mode=False)
    except typer.TyperException as error:
        return complain(_with_fix(error))
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except BrokenPipeError:
        return 0
    except OSError as error:
        return complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except ValueError as error:
        return complain(str(error))
    return status if isinstance(status, int) else 0


def _with_fix(error: typer.TyperException) -> str:
    """Typer only names a missing argument. Its help says what to give."""
    message = error.format_message()
    explanation = getattr(getattr(error, "param", None), "help", None)
    if explanation and message.startswith("Missing"):
        return f"{message.rstrip('.')}: {explanation[0].lower()}{explanation[1:]}"
    return message


def complain(message: str) -> int:
    printable = "".join(letter if letter.isprintable() else " " for letter in message)
    print(" ".join(printable.split()), file=sys.stderr)
    return MISTAKE


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # What goes to a file or a pipe is UTF-8. Suits and names must not crash a console whose encoding lacks them.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    sys.exit(run(sys.argv[1:]))
