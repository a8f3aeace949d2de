"""`python -m kingspalace`."""

from kingspalace.cli.main import main

if __name__ == "__main__":
    main()
