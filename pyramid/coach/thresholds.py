"""The least ease of a gentle deal and of a fair one, for each rule set."""

from pyramid.rules import Rules
from pyramid.rules.modes import house_words

# Easy, Normal and Classic: 20 wins and 3. It also serves rules that have not been measured.
USUAL = (20_000, 3_000)
KEEP_USUAL = ("pyramid closed", "pyramid closed passes2", "pyramid")

# These split a rule set's proven deals in three. `python3 -m benchmarks.difficulty --thresholds`
# prints the rows.
MEASURED: dict[str, tuple[int, int]] = {}


def thresholds(rules: Rules) -> tuple[int, int]:
    return MEASURED.get(row_name(rules), USUAL)


def row_name(rules: Rules) -> str:
    layout = rules.layout.name
    return " ".join([layout, *(word for word in house_words(rules) if word != layout)])
