"""The board on a page of its own, wired straight to an engine game, so that a test can start from any position."""

import json
from dataclasses import dataclass

import kingspalace as kp
from kingspalace.engine.registry import find_game
from tests.browser.driver import read

NAMES = ["Ada", "Basil", "Cleo", "Grandmother Wilhelmina", "Emeka", "Fen", "Gus", "Hana", "Ivo", "Juniper"]
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="icon.svg">
<link rel="stylesheet" href="theme.css"><link rel="stylesheet" href="cards/cards.css">
<link rel="stylesheet" href="board/board.css"><link rel="stylesheet" href="ui/easy-to-see.css">
<style>h1 { height: 44px } #table { height: calc(100dvh - 44px) }</style>
<main><h1><span class="unseen">Board</span></h1><div id="table"></div></main>"""
CREATE = """async ([game, settings]) => {
  const { createBoard } = await import("./board/board.js");
  window.board?.destroy();
  window.heard = [];
  window.board = createBoard(document.getElementById("table"), {
    game,
    settings,
    onEvent: (event) => heard.push(event.kind),
    async onMove(move) {
      const answer = await window.answer(move);
      typeof answer === "string" ? board.refuse(answer) : board.show(answer);
    },
  });
}"""


@dataclass(frozen=True)
class BoardPage:
    """A page with nothing but room for a board."""

    url: str

    def prepare(self, page):
        page.expose_function("answer", lambda move: page.board.answer(move))
        page.route("**/lone-board", lambda route: route.fulfill(content_type="text/html", body=PAGE))
        page.goto(f"{self.url}lone-board")
        # While any route is set, every request waits for Playwright.
        page.unroute_all()

    def reset(self, page):
        # Focus at the top, so that the next Tab goes where it would in a new page.
        read(page, "() => { window.board?.destroy(); getSelection().collapse(document.body); }")
        return True


class LoneBoard:
    def __init__(self, page):
        self.page = page
        page.board = self

    def seat(self, game, *, seat=0, revealed=False, **settings):
        """Shows a game (or a position), with no animation unless given a `speed`."""
        self.game = kp.from_position(game) if isinstance(game, dict) else game
        self.viewer, self.revealed = seat, revealed
        self.sent, self.told = [], 0
        read(self.page, CREATE, [self.game.name, {"speed": float("inf")} | settings])
        self.show()
        # The game's own drawing is downloaded first.
        self.page.wait_for_selector(".board[data-offers]", state="attached")
        return self

    def frame(self):
        game, view = self.game, self.game.view(self.viewer)
        names = NAMES[: game.players]
        spoken = ["You" if seat == self.viewer else name for seat, name in enumerate(names)]
        events = game.events(self.viewer, self.told)
        self.told += len(events)
        return {
            "view": game.revealed(self.viewer) if self.revealed else view.to_dict(),
            "offers": view.offers(),
            "events": [event.to_dict() | {"text": event.sentence(spoken)} for event in events],
            "names": names,
            "badges": json.loads(json.dumps(find_game(game.name).rulebook.badges(game.rules), default=str)),
        }

    def show(self, *, animate=True):
        """Sends what has happened since the last frame, without waiting for it to be shown."""
        read(self.page, "([frame, animate]) => void board.show(frame, { animate })", [self.frame(), animate])

    def other_plays(self, move):
        self.game.play(self.game.to_move, move)
        self.show()

    def answer(self, move):
        self.sent.append(move)
        try:
            self.game.play(self.viewer, move)
        except kp.IllegalMove as refusal:
            return str(refusal)
        return self.frame()
