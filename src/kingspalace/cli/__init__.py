"""The `kingspalace` command: one module for each subcommand."""
