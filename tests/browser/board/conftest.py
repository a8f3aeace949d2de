import pytest

from tests.browser.board.lone_board import LoneBoard


@pytest.fixture
def open_board(open_page, server):
    """Opens the board alone, at one of the screen sizes; `seat` then gives it a game."""
    return lambda size="phone", **options: LoneBoard(open_page(size, **options), server.url)
