"""A deal number or a date keeps its cards for good. None of these values may ever change."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from pyramid import InputError, numbered_deck
from pyramid.deals import find_daily
from pyramid.rules.shuffle import SplitMix64, read_deal_number
from pyramid.solver import finish

DEALS = {
    1: "5s3c5c9d6cJs6s5hQs3h5d7dAh4hTc8h9c8dAd4dQc4cTh9sKcKd"
    "6hQh3sJh2d2hTs2c7hKs8sKhTd7c6d4sJdAcAs7s2s3d8cJc9hQd",
    123456: "Kd2h5c2cKc8sQs4hTc5d4dTd8d8h3cQc2sQh9c9s9dAcJh3d4sJc"
    "8c7c4c6sAs3hTh7h7sJd5hJsKh9hAh3s6hAd7d6c6dTs5sQdKs2d",
    2**32 - 1: "8s4h9dJd3dJs8d3sAh3h2s8hKd7dQd9h5c5d4s4d6sKsAcJh2h6c"
    "3cAd6d7sJcTcKh2d5hQsThTsAsQc9cQh2c7cKc9s5s7h6hTd4c8c",
}


def test_the_generator_is_splitmix64():
    generator = SplitMix64(0)
    assert [generator.word(), generator.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("number", DEALS)
def test_a_number_keeps_its_deck(number):
    assert "".join(numbered_deck(number)) == DEALS[number]


def test_every_date_of_2026_keeps_its_deal():
    numbers = [finish(find_daily(date(2026, 1, 1) + timedelta(days))) for days in range(365)]
    assert (numbers[0], numbers[358]) == (2328777838, 1331839766)
    digest = "f9e28e6c49e77b9aea26ba6595047753760f359b660f4e281a0e39dbb9f1a518"
    assert sha256(str(numbers).encode()).hexdigest() == digest


def test_a_word_that_would_favour_small_results_is_passed_over():
    class Scripted(SplitMix64):
        def word(self, words=iter([2**64 - 1, 7])):  # noqa: B008
            return next(words)

    # 2**64 leaves 1 over when divided by 3, so its last word has no fair place.
    assert Scripted(0).below(3) == 7 % 3


def test_every_card_is_as_likely_in_every_place():
    expected = 60
    decks = map(numbered_deck, range(1, 52 * expected + 1))
    seen = Counter(pair for deck in decks for pair in enumerate(deck))
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    # Its mean is 52 * 51 = 2652 and its deviation about 73.
    assert len(seen) == 52 * 52
    assert 2400 < chi_squared < 2900


@pytest.mark.parametrize(
    "text",
    [
        "1234567",
        " #1234567 ",
        "№ 1234567",
        "1,234,567",
        "1.234.567",
        "1 234 567",
        "1\u202f234\xa0567",
        "1'234'567",
        "1\u2019234\u2019567",
        "12,34,567",
        "١٢٣٤٥٦٧",
        "".join(chr(ord(char) + 0xFEE0) for char in "#1,234,567"),
    ],
)
def test_a_deal_number_is_read_as_people_type_it(text):
    assert read_deal_number(text) == 1234567


@pytest.mark.parametrize("text", ["0", "1.5", "1,23", "1e3", "4.294.967.296", "²", "9" * 5000])
def test_anything_else_is_no_deal_number(text):
    with pytest.raises(InputError, match="not a deal number"):
        read_deal_number(text)


@pytest.mark.parametrize("text", ["1,234.567", "1 234,567", "1234.567", "0.123", "12 34", "7.0"])
def test_digits_that_may_mean_another_number_are_refused_with_the_cure(text):
    with pytest.raises(InputError, match="with digits only"):
        read_deal_number(text)
