"""The least ease of a gentle deal and of a fair one, for each rule set."""

from pyramid.rules import Rules
from pyramid.rules.modes import house_words

# Easy, Normal and Classic: 20 wins and 3. It also serves rules that have not been measured.
USUAL = (20_000, 3_000)
KEEP_USUAL = ("pyramid closed", "pyramid closed passes2", "pyramid")

# These split a rule set's proven deals in three. `python3 -m benchmarks.difficulty --thresholds`
# prints the rows.
MEASURED: dict[str, tuple[int, int]] = {
    "reserve": (4232, 612),
    "pyramid overlap": (51613, 29167),
    "reserve overlap": (29669, 6958),
    "pyramid draw3": (4597, 1471),
    "reserve draw3": (2554, 581),
    "pyramid draw3 overlap": (19875, 5547),
    "reserve draw3 overlap": (11610, 5552),
    "pyramid passes1": (1183, 508),
    "reserve passes1": (633, 506),
    "pyramid passes1 overlap": (5254, 553),
    "reserve passes1 overlap": (2621, 598),
    "pyramid passes1 draw3": (476, 400),
    "reserve passes1 draw3": (523, 465),
    "pyramid passes1 draw3 overlap": (1400, 432),
    "reserve passes1 draw3 overlap": (1484, 527),
    "pyramid passes2": (7154, 530),
    "reserve passes2": (2600, 577),
    "pyramid passes2 overlap": (20511, 2717),
    "reserve passes2 overlap": (20288, 3862),
    "pyramid passes2 draw3": (1536, 498),
    "reserve passes2 draw3": (1202, 521),
    "pyramid passes2 draw3 overlap": (5483, 531),
    "reserve passes2 draw3 overlap": (6231, 1607),
    "pyramid endless": (26160, 7497),
    "reserve endless": (5148, 615),
    "pyramid endless overlap": (56687, 28846),
    "reserve endless overlap": (29635, 6971),
    "pyramid endless draw3": (14254, 5410),
    "reserve endless draw3": (4237, 575),
    "pyramid endless draw3 overlap": (34608, 15875),
    "reserve endless draw3 overlap": (17912, 5949),
    "reserve closed": (11492, 1370),
    "pyramid closed overlap": (49436, 29356),
    "reserve closed overlap": (39217, 12113),
    "pyramid closed draw3": (357, 296),
    "reserve closed draw3": (461, 376),
    "pyramid closed draw3 overlap": (1401, 336),
    "reserve closed draw3 overlap": (1414, 424),
    "pyramid closed passes1": (3372, 385),
    "reserve closed passes1": (504, 426),
    "pyramid closed passes1 overlap": (9409, 426),
    "reserve closed passes1 overlap": (1461, 484),
}


def thresholds(rules: Rules) -> tuple[int, int]:
    return MEASURED.get(row_name(rules), USUAL)


def row_name(rules: Rules) -> str:
    layout = rules.layout.name
    return " ".join([layout, *(word for word in house_words(rules) if word != layout)])
