"""The routes of docs/protocol.md. Each module has a list, `ROUTES`."""
