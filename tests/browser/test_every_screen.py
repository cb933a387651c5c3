"""Every screen, for players of every age: nothing spills, and axe finds no violation."""

from itertools import chain
from pathlib import Path
from pprint import pformat

import pytest
from screens import become, other_screens, record_screens
from table import DESKTOP, LAYOUT_FAULTS, PHONE, QUICK, TABLET, Table

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SPILLS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return spills().map((fault) => `at ${innerWidth}: ${fault}`);
}"""
# What lies behind a dialog is inert, and would take most of the time.
VIOLATIONS = """async () => {
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  const front = frontmost();
  const { violations } = await axe.run(front === document.body ? document : front, options);
  return violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""


# Every screen meets both themes and the two extreme sizes, and the fullest record meets both sizes.
@pytest.mark.parametrize(
    ("age", "theme", "device", "second", "tours"),
    [
        pytest.param("new", "light", DESKTOP, None, [record_screens, other_screens], id="new"),
        pytest.param("week", "dark", PHONE, None, [record_screens, other_screens], id="week"),
        pytest.param("year", "light", TABLET, None, [record_screens], id="year"),
        pytest.param("last rank", "dark", DESKTOP, PHONE, [record_screens], id="last rank"),
    ],
)
def test_nothing_spills_and_axe_finds_nothing(server, new_page, age, theme, device, second, tours):
    table = Table(new_page(**device, **QUICK, color_scheme=theme), server.url)
    page, found = table.page, {}
    page.evaluate(LAYOUT_FAULTS)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    become(table, age, rankCounts=True)
    for name in chain.from_iterable(tour(table) for tour in tours):
        table.settle()
        faults = page.evaluate(SPILLS) + page.evaluate(VIOLATIONS)
        if second:
            page.set_viewport_size(second["viewport"])
            faults += page.evaluate(SPILLS)
            page.set_viewport_size(device["viewport"])
        if faults:
            found[name] = faults
    assert not found, pformat(found, width=200)
