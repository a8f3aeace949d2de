"""Rows read the same whether they were added one by one or in bulk."""

import random

import pytest

from tests.browser.site.hosting import read_build
from tests.browser.site.test_keeping import NO_INDEXED_DB

CALL = "async ([module, method, given]) => (await (await import(module)).storage)[method](...given)"


@pytest.mark.parametrize("script", ["", NO_INDEXED_DB], ids=["IndexedDB", "memory"])
def test_storage_agrees_with_a_dictionary(files, open_page, script):
    page, chance, expected = open_page(), random.Random(1), {}
    page.add_init_script(script)
    page.goto(f"{files.url}licences.txt")

    def call(method, *given):
        return page.evaluate(CALL, [f"{files.url}{read_build(files.folder)['app']}page/storage.js", method, given])

    def key():
        return f"{chance.randrange(2000):04}"

    for step in range(60):
        add = {key(): str(step) for _ in range(chance.choice([1, 5, 400]))}
        assert call("commit", {"rows": {}, "add": add}) == len(add.keys() - expected.keys())
        cleared = key()[: chance.choice([2, 3, 4])]
        call("commit", {"rows": {}, "clear": [cleared]})
        expected = {name: it for name, it in (add | expected).items() if not name.startswith(cleared)}

        prefix, last = key()[: chance.randrange(4)], chance.choice([1, 7, 300])
        under = sorted([name, it] for name, it in expected.items() if name.startswith(prefix))
        assert call("read", prefix) == under
        assert call("read", prefix, prefix, last) == under[-last:]
        assert call("count", prefix) == len(under)
