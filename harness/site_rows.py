"""Putting rows straight into the static site's storage."""

import json

COMMIT = "async ([module, rows]) => (await (await import(module)).storage).commit({ rows: JSON.parse(rows) })"


def commit(page, module, rows):
    """`module` is the address of the site's storage.js. As text, many rows reach the page far sooner."""
    page.evaluate(COMMIT, [module, json.dumps(rows)])


def game_rows(id, at, listing, record):
    game = {"at": at, "listing": listing}
    return {f"game/{id}": json.dumps(game), f"ended/{at:017.3f}/{id}": json.dumps([id, game]), f"record/{id}": record}
