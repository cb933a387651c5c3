"""The Solver screen as plain data. See web/dialogs/solver/views.d.ts."""

from typing import Literal, TypedDict

from pyramid.text import Message


class SolverCard(TypedDict):
    place: int
    face: str  # a card, or a rank alone
    state: Literal["card", "blank", "down", "gone"]
    mark: Literal["cursor", "next", "faulty"] | None
    label: Message


class SolverRow(TypedDict):
    area: str
    cards: list[SolverCard]


class SolverPicture(TypedDict):
    rows: list[SolverRow]
    stock: list[SolverCard]  # top first
    waste: list[SolverCard]  # top last
    stockCount: int
    wasteCount: int
    passNumber: int


class SolverStep(TypedDict):
    id: str  # to send back when it is chosen
    text: Message
    notes: list[Message]
    odds: int | None  # in percent
    state: Literal["done", "now", "later"]


class SolverKeys(TypedDict):
    ranks: list[str]  # those that can be pressed
    suits: list[str]
    suit: str  # the one that the latest card has


class SolverView(TypedDict):
    stage: Literal["cards", "along", "line"]
    mode: str
    modeTitle: Message
    goal: str
    goalTitle: Message
    picture: SolverPicture
    keys: SolverKeys
    sentences: list[Message]
    outlook: Literal["open", "searching", "good", "bad"]
    steps: list[SolverStep]
    offers: list[str]  # the controls that have a use now
    room: int  # for the stock and the waste together
    passes: int | None
    deck: str | None  # if it can be played as practice
    notes: list[Message]  # on a text that has just been read
