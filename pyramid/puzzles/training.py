"""A puzzle of some ideas, near a rating. An idea is known only once its puzzle has been made.

Some ideas come once in a hundred, so an index says where to look first. It only saves time: each
puzzle that it names is made and checked like any other.
"""

from collections.abc import Collection, Container, Iterator
from itertools import accumulate, cycle

from pyramid.puzzles.endgames import LastingChance
from pyramid.puzzles.finding import LISTED, Search, find_puzzle, number_at, rated_number
from pyramid.puzzles.ideas import IDEAS
from pyramid.puzzles.index import INDEX
from pyramid.puzzles.making import AIMS
from pyramid.text import InputError, quoted

PRACTISED = tuple(idea for idea in IDEAS if idea != "playFirst")  # which no numbered puzzle has
NEAR = 3  # aims whose listed puzzles come before a search among the rest


def read_idea(text: str) -> str:
    for idea in PRACTISED:
        if idea.lower() == text.lower():
            return idea
    raise InputError("cli.badIdea", idea=quoted(text), ideas=PRACTISED)


def find_with_idea(ideas: Collection[str], rating: int, seed: int, tried: Container[int]) -> Search:
    for number in _candidates(ideas, rating, LastingChance(seed), tried):
        if (puzzle := (yield from find_puzzle(number))).idea in ideas:
            return puzzle
    raise AssertionError("the candidates have no end")


def listed(aim: int, idea: str) -> list[int]:
    places = accumulate(map(int, INDEX[aim].get(idea, "").split()))
    return [number_at(aim, place) for place in places]


def _candidates(
    ideas: Collection[str], rating: int, chance: LastingChance, tried: Container[int]
) -> Iterator[int]:
    """The listed ones, nearest first. Where the ideas are common, a search beats going further."""
    aims = [aim for aim in AIMS if any(idea in INDEX[aim] for idea in ideas)]
    aims.sort(key=lambda aim: abs(aim - rating))
    for passed, aim in enumerate(aims, 1):
        numbers = [each for idea in ideas for each in listed(aim, idea) if each not in tried]
        yield from chance.sample(numbers, len(numbers))
        near = aims[:passed]
        common = [each for each in near if any(len(listed(each, i)) == LISTED for i in ideas)]
        if passed >= NEAR and common:
            aims = common
            break
    yield from (rated_number(aim, chance.word(), tried) for aim in cycle(aims))
