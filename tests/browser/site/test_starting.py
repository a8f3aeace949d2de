"""After the first visit, Python starts from a snapshot of its memory."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.pages import button, expect_toast
from tests.browser.driver import offered, play_a_move, read
from tests.browser.site.hosting import read_build
from tests.browser.site.site_pages import deal, notice, wait_until_stored

UNSEEDED = """if (location.host) localStorage["kingspalace.v1.table-settings"] = '{"bot_pace": 0}'"""
BUNDLES_READ = "performance.getEntriesByType('resource').filter((it) => it.name.endsWith('.bin')).length"
CARDS = "[...document.querySelectorAll('.board .card')].map((it) => it.ariaLabel).join()"
DAMAGE = """async ([path, how]) => {
  const cache = await caches.open((await caches.keys())[0]);
  const bytes = new Uint8Array(await (await cache.match(path)).arrayBuffer());
  const memory = bytes.indexOf(10) + 1;
  await cache.put(path, new Response(how === "cut" ? bytes.slice(0, -1) : bytes.fill(0, memory, memory + 1000)));
}"""


@pytest.fixture
def page(files, visit):
    """One that has been there before."""
    page = visit(files.url, script=UNSEEDED, expected=["is not whole", "magic number"])
    wait_until_stored(page)
    return page


def come_again(page, files):
    page.goto("about:blank")
    page.goto(files.url)


def test_later_visits_unpack_nothing_and_each_has_a_deal_of_its_own(files, page):
    deals = set()
    for _ in range(2):
        come_again(page, files)
        deal(page)
        offered(page)
        deals.add(read(page, CARDS))
        button(page, "Hint").click()
        expect(page.get_by_role("complementary", name="Hint")).to_be_visible()
        assert read(page, BUNDLES_READ) == 0
    assert len(deals) == 2


@pytest.mark.parametrize("how", ["cut", "overwritten"])
def test_a_damaged_snapshot_is_made_again(files, page, how):
    page.evaluate(DAMAGE, [read_build(files.folder)["snapshot"], how])
    come_again(page, files)
    expect_toast(page, "is starting again")
    deal(page)
    play_a_move(page)
    expect(notice(page)).to_have_count(0)
    come_again(page, files)
    deal(page)
    assert read(page, BUNDLES_READ) == 0
