"""A player at the real page, who sees it through its public hooks."""

from pathlib import Path

from playwright.sync_api import expect

from pyramid import Position, numbered_deck, solve
from pyramid.rules import cards_of

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
# Playwright waits for a moving card to stop, so most tests ask for no motion.
QUICK = {"reduced_motion": "reduce", "service_workers": "block"}
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# The press that leads to a control which is not on the table.
ROUTES = {
    **dict.fromkeys(
        ("restart", "finish", "solver", "stats", "settings", "help", "devices"), "menu"
    ),
    **dict.fromkeys(("players", "install"), "settings"),
    **dict.fromkeys(("journey", "more"), "modes"),
    **dict.fromkeys(("house", "deals"), "more"),
}
expect.set_options(timeout=20_000)


class Table:
    def __init__(self, page, url=None):
        self.page = page
        self.body = page.locator("body")
        self.message = page.locator("#message")
        self.notices = page.locator("#notices")
        if url:
            page.goto(url)
            self.ready()

    def ready(self):
        # `expect` would look only once a second by then.
        self.page.wait_for_function("() => document.body?.dataset.engine === 'ready'", polling=50)

    def reload(self):
        self.page.reload()
        self.ready()

    def settle(self):
        """Wait until every request so far has been answered and drawn."""
        self.send(type="sync")

    def call(self, name, *arguments):
        """Call a function that web/main.js exports. Playwright itself would wait for ever."""
        return self.page.evaluate(
            """async ([name, given]) => {
              const main = document.querySelector("script[type=module]").src;
              const late = new Promise((_, fail) => setTimeout(fail, 90_000, `${name} hangs`));
              return Promise.race([(await import(main))[name](...given), late]);
            }""",
            [name, list(arguments)],
        )

    def send(self, **request):
        return self.call("send", request)

    def open(self, screen):
        """Open a screen by its name, for tests that are not about the way there."""
        self.call("openScreen", screen)

    def follow(self, fragment):
        self.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        self.page.wait_for_function("() => location.hash === ''")

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]:visible').first

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]')

    def dialog(self, name):
        return self.page.locator(f'dialog[data-dialog="{name}"]')

    def press(self, action):
        if action in ROUTES and not self.control(action).count():
            self.press(ROUTES[action])
        self.control(action).click()

    def close(self):
        self.control("close").click()

    def choose(self, name, value=True):
        self.send(type="setting", name=name, value=value)

    def start(self):
        deck = numbered_deck(int(self.body.get_attribute("data-deal")))
        return Position.start(deck, self.body.get_attribute("data-mode"))

    def winning_line(self):
        solution = solve(self.start())
        assert solution.verdict == "winnable"
        return list(solution.moves)

    def play(self, moves):
        for move in moves:
            for target in self.targets(move):
                target.click(position=top_edge(target))
        self.await_ending()

    def hurry(self, moves, wait=True):
        """The same clicks, made inside the page, for tests that are about what comes after."""
        selectors = [
            selector
            for move in moves
            for selector in [f'[data-card="{card}"]' for card in cards_of(move)] or ["#draw"]
        ]
        self.page.evaluate(
            "(all) => all.forEach((each) => document.querySelector(each).click())", selectors
        )
        self.await_ending() if wait else self.settle()

    def skip(self, moves, wait=True):
        """Quicker still, where CPython answers: the page sees only the first move and the last."""
        first, *middle, last = moves
        self.hurry([first], wait=False)
        self.send(type="sync", skip=middle)
        self.hurry([last], wait)

    def win(self, wait=True):
        self.skip(self.winning_line(), wait)

    def dialogs_at_rest(self):
        """Those open once any that was on its way has come. `expect` is content before that."""
        self.call("openScreen", "")  # none has this name, but it waits for the dialogs' script
        for _ in ("the request that opens one", "the request for its contents"):
            self.settle()
        return self.page.locator("dialog").evaluate_all(
            "(all) => all.map((each) => each.dataset.dialog)"
        )

    def await_ending(self):
        if self.send(type="sync")["table"]["game"]["result"]:
            expect(self.dialog("ending")).to_be_visible()

    def targets(self, move):
        return [self.card(card) for card in cards_of(move)] or [self.control("draw")]

    def places(self):
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("[data-card]")].map(
              (card) => [card.dataset.card, `${card.dataset.place} ${card.style.transform}`]))"""
        )

    def count(self, place):
        return self.page.locator(f'[data-place="{place}"]')

    def statistics(self):
        if self.dialog("ending").count():
            self.close()
        self.press("stats")
        figures = [int(self.stat(name).inner_text()) for name in ("played", "wins", "streak")]
        self.close()
        return tuple(figures)

    def storage(self):
        return self.page.evaluate("() => ({ ...localStorage })")


def touch(page, kind, *points):
    """A real touch event, which Playwright itself offers only as a tap."""
    if not hasattr(page, "fingers"):
        page.fingers = page.context.new_cdp_session(page)
    touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
    page.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def count_pushes(page):
    """Gives a function that says how many entries the page has added to the history since."""
    page.evaluate(
        """() => {
          const push = history.pushState.bind(history);
          window.pushes = 0;
          history.pushState = (...given) => push(...given, pushes++);
        }"""
    )
    return lambda: page.evaluate("() => pushes")


def freeze_animations(page):
    """So that what a test finds under way does not depend on how soon it looks."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def top_edge(locator):
    """Where a card takes a click even if its partner lies on it. Nothing for other controls."""
    if locator.get_attribute("data-covered") is None:
        return None
    return locator.evaluate("(card) => ({ x: card.offsetWidth / 2, y: 4 })")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
