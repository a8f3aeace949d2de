"""A connection that a test can slow down or cut."""

import json
import time

from playwright.sync_api import expect

from tests.browser.driver import offered


class Line:
    """Stands between a page and the server. While `holding`, the socket stays open and the page hears nothing.

    The page's clock stands still unless it is moved on, so a busy machine can't make the page give up on its socket.
    """

    def __init__(self, page):
        self.page, self.holding, self.held, self.sent, self.sockets = page, False, [], [], []
        page.route_web_socket("**/socket?*", self.connect)
        self.hold_at = None
        self.now = time.time()
        self.let_pass(0)
        page.reload()
        offered(page)

    def let_pass(self, seconds):
        self.now += seconds
        self.page.clock.set_fixed_time(self.now)

    def hold_from(self, kind):
        """Begins holding as the page next sends a message of this kind."""
        self.hold_at = kind

    def cut(self):
        self.sockets[-1].close()
        expect(trouble(self.page)).to_be_attached()

    def connect(self, socket):
        server = socket.connect_to_server()
        self.sockets.append(socket)

        def up(text):
            self.sent.append(json.loads(text))
            if self.sent[-1]["type"] == self.hold_at:
                self.holding, self.hold_at = True, None
            server.send(text)

        socket.on_message(up)
        server.on_message(lambda text: self.held.append(text) if self.holding else socket.send(text))

    def until_held(self, count, kind):
        # Playwright runs these handlers only while it is waiting for the page.
        while sum(json.loads(text)["type"] == kind for text in self.held) < count:
            self.page.evaluate("0")

    def release(self):
        self.holding = False
        while self.held:
            self.sockets[-1].send(self.held.pop(0))

    def moves(self):
        return [message for message in self.sent if message["type"] == "move"]


def trouble(page):
    return page.get_by_text("No connection")
