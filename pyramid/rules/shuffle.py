"""Deal numbers and dates to decks. Frozen: any change here would change players' deals."""

import re
from collections.abc import Iterator
from datetime import date

from pyramid.rules.cards import ORDERED_DECK, Deck
from pyramid.text import InputError, quoted

LAST_DEAL = 2**32 - 1
_WORD = 2**64
_DATE_SEEDS = 2**40  # keeps the seeds of dates apart from deal numbers
_NARROW = str.maketrans("\uff03№\uff0c\uff0e\u2019", "##,.'")
# Digits of any script, alone or grouped by one sign: 1.234.567, or 12,34,567 as in India.
_NUMBER = re.compile(
    r"\d{1,10}|(?!0[,.])\d{1,3}([ ,.'])\d{3}(?:\1\d{3}){0,2}|\d\d?(?:,\d\d){1,3},\d{3}"
)


class SplitMix64:
    """Steele, Lea and Flood's generator: the same numbers on every Python, for good."""

    def __init__(self, seed: int) -> None:
        self._state = seed % _WORD

    def word(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return mixed ^ mixed >> 31

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour small results.
        fair = _WORD - _WORD % bound
        while (word := self.word()) >= fair:
            pass
        return word % bound


def numbered_deck(number: int) -> Deck:
    """The deck that a deal number names, in every mode."""
    if not hasattr(number, "__index__") or not 1 <= number <= LAST_DEAL:
        raise InputError("deal.badNumber", number=quoted(number))
    generator = SplitMix64(int(number))
    cards = list(ORDERED_DECK)
    for last in range(len(cards) - 1, 0, -1):
        chosen = generator.below(last + 1)
        cards[last], cards[chosen] = cards[chosen], cards[last]
    return tuple(cards)


def deal_numbers(seed: int) -> Iterator[int]:
    """An endless, fixed sequence of candidate deals."""
    generator = SplitMix64(seed)
    while True:
        yield generator.below(LAST_DEAL) + 1


def date_seed(day: date) -> int:
    return _DATE_SEEDS + day.toordinal()


def read_deal_number(text: str) -> int:
    """A deal number as people type it, perhaps after `#` or with its thousands set apart."""
    if not text.strip():
        raise InputError("deal.noNumber")
    written = re.sub(r"\s+", " ", text.translate(_NARROW)).strip().removeprefix("#").lstrip()
    is_plain = _NUMBER.fullmatch(written)
    if not is_plain and re.fullmatch(r"\d+(?:[ ,.']+\d+)+", written):
        raise InputError("deal.unclearNumber", number=quoted(text))
    number = int(re.sub(r"\D", "", written)) if is_plain else 0
    if not 1 <= number <= LAST_DEAL:
        raise InputError("deal.badNumber", number=quoted(text))
    return number


def read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:  # fromisoformat also takes week dates
        raise InputError("deal.badDate", date=quoted(text))
    return day
