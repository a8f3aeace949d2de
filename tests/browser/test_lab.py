from playwright.sync_api import expect

from tests.browser.driver import assert_accessible


def test_the_rule_editor_says_what_the_rules_will_change(server, open_page):
    page = open_page("phone", expected=["status of 503"])
    page.goto(server.url)
    page.get_by_role("radio", name="Palace").check()
    page.get_by_role("button", name="Edit the house rules").click()
    editor, panel = page.get_by_role("dialog"), page.locator(".forecast")
    editor.get_by_role("radio", name="Pub").check()

    busy = {"code": "busy", "message": "The server is busy."}
    page.route("**/lab", lambda route: route.fulfill(status=503, json=busy), times=1)
    editor.get_by_role("button", name="What will this change?").click()
    expect(panel).to_have_text("The server is busy.")

    editor.get_by_role("button", name="What will this change?").click()
    expect(panel.get_by_role("listitem").first).to_contain_text("% longer.")
    expect(panel.get_by_role("listitem").first).to_be_in_viewport()
    panel.get_by_text("All the figures").click()
    expect(panel.get_by_role("row", name="Median game, moves").get_by_role("img", name="Higher")).to_be_visible()
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert_accessible(page)

    editor.get_by_role("switch", name="Jacks go back").check()
    expect(panel).to_have_count(0)
