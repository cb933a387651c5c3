"""Rule sets, and the modes that give one a name, a scoring and medals."""

from functools import cache
from typing import Any, NamedTuple

from pyramid.rules.layouts import GIZA, PHARAOHS, PYRAMID, TRIANGLE, WITH_RESERVE, Layout
from pyramid.text import InputError, Message, quoted, say


class Rules(NamedTuple):
    """Which moves are legal, and what wins. The defaults are Classic's."""

    layout: Layout = PYRAMID
    open_stock: bool = True  # the stock's top card is face up and playable
    passes: int | None = 3  # None for no limit
    draw: int = 1  # cards that a draw moves
    overlap: bool = False  # a pyramid card also pairs with the only card that lies on it
    clear_all: bool = False  # a win takes every card, and not only the pyramid


class Scoring(NamedTuple):
    removal: int
    pyramid_card: int
    reserve_card: int
    stock_card: int
    row: int
    win: int
    unused_pass: int


BY_ROWS = Scoring(5, pyramid_card=0, reserve_card=0, stock_card=0, row=25, win=150, unused_pass=50)
BY_CARDS = Scoring(
    0, pyramid_card=10, reserve_card=5, stock_card=5, row=0, win=500, unused_pass=250
)


class Mode(NamedTuple):
    name: str  # permanent: saves, results and links hold it
    rules: Rules
    scoring: Scoring = BY_CARDS
    medal_seconds: tuple[int, int] | None = (120, 240)  # gold and silver; None hides the clock too
    proven: bool = True  # deals are proven winnable before they are shown

    @property
    def title(self) -> Message:
        """Its name for players, which tells one set of house rules from another."""
        if self.name in MODES:
            return say(f"mode.{self.name}")
        if self == FAIR_HARD:
            return say("mode.fairHard")
        return say("mode.house.with", words=house_words(self.rules))


HOUSE = "house"
# Each word with the field of Rules that it sets, in the order in which words are written.
HOUSE_WORDS: dict[str, tuple[str, Any]] = {
    "closed": ("open_stock", False),
    "passes1": ("passes", 1),
    "passes2": ("passes", 2),
    "endless": ("passes", None),
    "draw3": ("draw", 3),
    "overlap": ("overlap", True),
    "reserve": ("layout", WITH_RESERVE),
    "all": ("clear_all", True),
}

MODES = {
    mode.name: mode
    for mode in (
        Mode("easy", Rules(open_stock=False), BY_ROWS),
        Mode("normal", Rules(open_stock=False, passes=2), BY_ROWS, (105, 210)),
        Mode("hard", Rules(open_stock=False, passes=1), BY_ROWS, (90, 180), proven=False),
        Mode("classic", Rules()),
        Mode("daily", Rules()),
        Mode("traditional", Rules(passes=1, clear_all=True)),
        Mode("zen", Rules(passes=None, overlap=True), medal_seconds=None),
        Mode("tut", Rules(open_stock=False, passes=None, draw=3, overlap=True)),
        Mode("giza", Rules(GIZA, passes=1, clear_all=True)),
        Mode("triangle", Rules(TRIANGLE)),
        Mode("pharaohs", Rules(PHARAOHS, passes=1)),
    )
}


def mode_named(name: str) -> Mode:
    """A named mode, or house rules such as `house.passes1.overlap`, in any order."""
    if isinstance(name, str):
        if name in MODES:
            return MODES[name]
        first, *words = name.split(".")
        if first == HOUSE:
            return _house_mode(_read_words(words))
    raise InputError("deal.badMode", mode=quoted(name), modes=list(MODES))


def house_words(rules: Rules) -> list[str]:
    """The words that turn Classic's rules into these, as far as words can."""
    return [word for word, (field, value) in HOUSE_WORDS.items() if getattr(rules, field) == value]


def _read_words(words: list[str]) -> Rules:
    said: dict[str, str] = {}
    for word in words:
        if word not in HOUSE_WORDS:
            raise InputError("house.badWord", word=quoted(word), words=list(HOUSE_WORDS))
        earlier = said.setdefault(HOUSE_WORDS[word][0], word)
        if earlier != word:
            raise InputError("house.clash", first=earlier, second=word)
    rules = Rules(**dict(HOUSE_WORDS[word] for word in said.values()))
    if rules.clear_all and not rules.open_stock:
        raise InputError("house.closedAll")
    return rules


@cache
def _house_mode(rules: Rules) -> Mode:
    # Easy, Normal and Hard score by rows, so the same rules scored by cards are another mode.
    named = (mode for mode in MODES.values() if (mode.rules, mode.scoring) == (rules, BY_CARDS))
    return next(named, Mode(".".join([HOUSE, *house_words(rules)]), rules))


FAIR_HARD = mode_named("house.closed.passes1")  # Hard's rules, with deals that can be won
