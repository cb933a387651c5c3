"""The shape of a reply. The page's types are generated from these TypedDicts."""

from typing import Any, Literal, NotRequired, TypedDict

from pyramid.text import Message

ALL_STARS = 3

Mark = Literal["hinted", "partner", "losing", "mentioned", "doomed", "stirring"]
Place = Literal["pyramid", "reserve", "stock", "waste", "removed"]
# A playback's: a winning line from here, the best line, the player's own game, a friend's run, and
# how a move loses.
Purpose = Literal["show", "perfect", "review", "watch", "why"]


class Choice(TypedDict):
    """A button. It sends its request, or opens its screen."""

    action: str  # for `data-action`
    label: Message
    request: dict[str, str | int | bool] | None
    screen: str | None
    day: NotRequired[str]  # the date to choose on that screen
    primary: bool


class StarView(TypedDict):
    earned: bool
    text: Message


class GameView(TypedDict):
    id: int
    slot: str
    mode: str
    title: Message
    tags: list[Message]  # small facts under the title
    number: int | None
    date: str | None
    level: int | None
    practice: bool
    status: str
    dead: bool
    result: Literal["won", "lost"] | None
    started: bool
    assisted: bool
    difficulty: str | None
    dealLink: str
    ownLink: str  # the fragment that opens this very game, so that it is painted early too


class SlotView(TypedDict):
    area: Literal["pyramid", "reserve"]
    shape: int
    row: int  # within its shape
    column: int
    x: float  # from its shape's middle to the card's, in cards


class PlacingView(TypedDict):
    band: int
    drop: int
    x: float


class LayoutView(TypedDict):
    name: str
    slots: list[SlotView]
    arrangements: list[list[PlacingView]]  # each has one for every shape
    stock: Literal["open", "closed", "none"]
    fan: int  # how many of the waste's cards can show side by side


class CardView(TypedDict):
    card: str
    place: Place
    at: int  # its slot, or its place in a pile from the bottom
    depth: NotRequired[int]  # in a pile, how many cards lie on it
    fanned: NotRequired[int]  # its place in the waste's fan
    faceDown: NotRequired[bool]
    inReach: NotRequired[bool]  # it can be tapped, focused and read out
    playable: NotRequired[bool]  # it can be picked up, if only to pair with its cover
    covers: NotRequired[list[str]]


class StockView(TypedDict):
    move: Literal["draw", "redeal", "spent", "empty"]
    count: int
    passNumber: int
    passes: int | None


class ClockView(TypedDict):
    elapsed: int
    running: bool
    shown: bool


class FigureView(TypedDict):
    stat: str | None  # for `data-stat`
    label: Message
    value: int


class FigureGroup(TypedDict):
    title: Message
    figures: list[FigureView]


class GoalView(TypedDict):
    text: Message
    progress: Message
    stars: int
    targets: list[int]  # of the stars, if it has any
    figures: list[FigureView]  # in place of the score and the clock
    choice: Choice | None


class AheadView(TypedDict):
    """The piles spread out face up, in a game that hides no card."""

    stock: list[str]  # top first
    waste: list[str]  # top last


class TableView(TypedDict):
    version: int
    settings: dict[str, str | bool]
    game: GameView
    layout: LayoutView
    cards: list[CardView]  # in reading order, and the stock's in one that tells nothing
    stock: StockView
    score: int
    clock: ClockView
    paused: bool
    goal: GoalView | None
    ranksLeft: list[list[tuple[str, int]]] | None  # partner ranks, each with the number left
    can: dict[str, bool]  # by `data-action`
    dailyWaits: bool  # today's is unplayed
    newcomer: bool  # the stock and the waste are named
    ahead: AheadView | None
    player: Message | None  # whose it is, where the device has several


class AdviceView(TypedDict):
    sentences: list[Message]
    choices: list[Choice]
    pairs: list[list[str]]  # examples for a newcomer


class BadgeView(TypedDict):
    kind: str
    text: Message


class MistakeView(TypedDict):
    index: int
    text: Message


class ChartView(TypedDict):
    odds: list[int | None]
    mistakes: list[MistakeView]
    accuracy: int | None
    summary: list[Message]


class PlaybackView(TypedDict):
    kind: Purpose
    index: int
    count: int
    running: bool
    canRetry: bool
    nextMistake: int | None
    chart: ChartView | None


class GameEvent(TypedDict):
    kind: str
    words: list[Message]  # to be spoken
    sound: NotRequired[str]
    card: NotRequired[str | None]  # picked up, put down or refused; None for the stock
    moves: NotRequired[list[str]]
    cards: NotRequired[list[str]]
    points: NotRequired[int]
    rows: NotRequired[list[list[int]]]  # the slots of each that was emptied
    won: NotRequired[bool]
    newBest: NotRequired[bool]
    screen: NotRequired[str]
    date: NotRequired[str]
    note: NotRequired[Message]
    handover: NotRequired[str]
    then: NotRequired[Choice]  # for the page to press, once it has shown this


class View(TypedDict):
    table: TableView
    advice: AdviceView
    selected: str | None
    marks: dict[str, list[Mark]]  # by card, or `draw` for the stock
    odds: dict[str, int]  # likewise, in per cent
    badges: list[BadgeView]
    verdict: str | None
    playback: PlaybackView | None


class Question(TypedDict):
    question: Message
    replacing: int  # sent with the request again if the player agrees


class Reply(View):
    events: list[GameEvent]
    notices: list[Message]
    writes: dict[str, str | None]
    lastTable: str | None
    answer: NotRequired[Any]
    error: NotRequired[Message]
    ask: NotRequired[Question]
