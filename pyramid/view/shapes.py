"""The shape of a reply. Each class has a twin in web/types.d.ts, which explains its fields."""

from typing import Any, Literal, NotRequired, TypedDict

from pyramid.text import Message

Mark = Literal["hinted", "partner", "losing", "mentioned", "doomed", "stirring"]
Place = Literal["pyramid", "reserve", "stock", "waste", "removed"]


class Choice(TypedDict):
    action: str
    label: Message
    request: dict[str, str | int | bool] | None
    screen: str | None
    primary: bool


class GameView(TypedDict):
    id: int
    slot: str
    mode: str
    title: Message
    tags: list[Message]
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
    ownLink: str


class SlotView(TypedDict):
    area: Literal["pyramid", "reserve"]
    row: int
    column: int
    x: float


class LayoutView(TypedDict):
    name: str
    slots: list[SlotView]
    stock: Literal["open", "closed", "none"]
    fan: int


class CardView(TypedDict):
    card: str
    place: Place
    at: int
    depth: NotRequired[int]
    fanned: NotRequired[int]
    faceDown: NotRequired[bool]
    inReach: NotRequired[bool]
    playable: NotRequired[bool]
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


class GoalView(TypedDict):
    text: Message
    progress: Message
    stars: int
    targets: list[int]


class TableView(TypedDict):
    version: int
    settings: dict[str, str | bool]
    game: GameView
    layout: LayoutView
    cards: list[CardView]
    stock: StockView
    score: int
    clock: ClockView
    paused: bool
    goal: GoalView | None
    ranksLeft: list[list[tuple[str, int]]] | None
    can: dict[str, bool]
    helpCosts: bool


class AdviceView(TypedDict):
    sentences: list[Message]
    choices: list[Choice]
    pairs: list[list[str]]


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
    kind: Literal["show", "perfect", "review", "watch"]
    index: int
    count: int
    running: bool
    canRetry: bool
    nextMistake: int | None
    chart: ChartView | None


class GameEvent(TypedDict):
    kind: str
    words: list[Message]
    sound: NotRequired[str]
    card: NotRequired[str | None]
    moves: NotRequired[list[str]]
    cards: NotRequired[list[str]]
    points: NotRequired[int]
    rows: NotRequired[list[int]]
    won: NotRequired[bool]
    newBest: NotRequired[bool]
    screen: NotRequired[str]
    date: NotRequired[str]
    note: NotRequired[Message]


class View(TypedDict):
    table: TableView
    advice: AdviceView
    selected: str | None
    marks: dict[str, list[Mark]]
    odds: dict[str, int]
    badges: list[BadgeView]
    verdict: str | None
    playback: PlaybackView | None


class Question(TypedDict):
    question: Message
    replacing: int


class Reply(View):
    events: list[GameEvent]
    notices: list[Message]
    writes: dict[str, str | None]
    lastTable: str | None
    answer: NotRequired[Any]
    error: NotRequired[Message]
    ask: NotRequired[Question]
