"""The browser tests' own footing: the same chance and the same date on every run."""

from table import QUICK, Table

WORDS = "() => [Math.random(), ...crypto.getRandomValues(new Uint32Array(2))]"


def test_chance_differs_by_tab_and_load_but_not_by_run(server, new_context):
    def words(**options):
        context, found = new_context(**options), []
        for page in (context.new_page(), context.new_page()):
            for _ in range(2):
                page.goto(server.url + "third-party-notices.txt")
                found += page.evaluate(WORDS)
        return found

    first = words(seed=1)
    assert words(seed=1) == first
    assert len({*first, *words(), *words()}) == 3 * len(first)


def test_deals_repeat_however_many_syncs_come_between(server, new_page):
    def deals(syncs):
        table, found = Table(new_page(seed=2, **QUICK), server.url), []
        assert table.page.evaluate("() => new Date().toISOString()").startswith("2026-12-25T12:")
        for _ in range(4):
            found.append(table.body.get_attribute("data-deal"))
            for _ in range(syncs):
                table.settle()
            table.send(type="new")
        table.page.close()
        return found

    first = deals(0)
    assert len(set(first)) == 4
    assert deals(3) == first
