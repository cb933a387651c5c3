// The replies that Python sends. Each interface has a twin in pyramid/view/, and a test holds them
// together. A dialog's own answers are typed beside it.

type Value = string | number | string[] | Message | null;
type Values = { [name: string]: Value };
type Message = [key: string, values: Values];
type EngineRequest = { type: string } & Record<string, unknown>;
type MedalKind = "gold" | "silver" | "bronze";
type Settings = Record<string, string | boolean>;
type Mark = "hinted" | "partner" | "losing" | "mentioned" | "doomed" | "stirring";

/** A button. It sends its request, or opens its screen. */
interface Choice {
  /** For `data-action`. */
  action: string;
  label: Message;
  request: Record<string, string | number | boolean> | null;
  screen: string | null;
  primary: boolean;
}

interface GameView {
  id: number;
  slot: string;
  mode: string;
  title: Message;
  /** Small facts under the title: the date, Practice, Assisted. */
  tags: Message[];
  number: number | null;
  date: string | null;
  level: number | null;
  practice: boolean;
  status: string;
  dead: boolean;
  result: "won" | "lost" | null;
  started: boolean;
  assisted: boolean;
  difficulty: string | null;
  dealLink: string;
  /** The fragment that opens this very game, so that such a link is painted early too. */
  ownLink: string;
}

/** A row lies on the one before it in its area, and an area's rows are centred. */
interface SlotView {
  area: "pyramid" | "reserve";
  row: number;
  column: number;
  /** From the area's middle to the card's, in cards. */
  x: number;
}

interface LayoutView {
  name: string;
  slots: SlotView[];
  stock: "open" | "closed" | "none";
  /** How many of the waste's cards can show side by side. */
  fan: number;
}

/** The cards come in reading order, and the stock's in an order that tells nothing. */
interface CardView {
  card: string;
  place: "pyramid" | "reserve" | "stock" | "waste" | "removed";
  /** Its slot, or its place in a pile from the bottom. */
  at: number;
  /** In a pile, how many cards lie on it. */
  depth?: number;
  /** Its place in the waste's fan, from 0. */
  fanned?: number;
  faceDown?: boolean;
  /** It can be tapped, focused and read out. */
  inReach?: boolean;
  /** It can be picked up. So can a covered card that pairs with its cover. */
  playable?: boolean;
  covers?: string[];
}

interface StockView {
  move: "draw" | "redeal" | "spent" | "empty";
  count: number;
  passNumber: number;
  /** Null for no limit. */
  passes: number | null;
}

interface ClockView {
  elapsed: number;
  running: boolean;
  shown: boolean;
}

/** A level's goal, and how far the player has come. */
interface GoalView {
  text: Message;
  progress: Message;
  stars: number;
  targets: number[];
}

/** The table at rest. The page keeps the last one, to paint it before Python is up. */
interface TableView {
  version: number;
  settings: Settings;
  game: GameView;
  layout: LayoutView;
  cards: CardView[];
  stock: StockView;
  score: number;
  clock: ClockView;
  paused: boolean;
  goal: GoalView | null;
  /** Partner ranks side by side, and the King alone, each with the number left. */
  ranksLeft: [rank: string, count: number][][] | null;
  /** By `data-action`: whether that control can do anything now. */
  can: Record<string, boolean>;
  /** Help from the solver would mark this game. */
  helpCosts: boolean;
}

/** The table's one line of message, with the buttons that answer it. */
interface AdviceView {
  sentences: Message[];
  choices: Choice[];
  /** For a newcomer: examples of each pair, and a King. */
  pairs: string[][];
}

interface BadgeView {
  kind: string;
  text: Message;
}

interface MistakeView {
  /** The number of moves played before it. */
  index: number;
  text: Message;
}

interface ChartView {
  /** The odds in per cent after each number of moves, or null while they are worked out. */
  odds: (number | null)[];
  mistakes: MistakeView[];
  accuracy: number | null;
  /** The chart in words. */
  summary: Message[];
}

interface PlaybackView {
  kind: "show" | "perfect" | "review" | "watch";
  index: number;
  count: number;
  /** The page steps it on a timer. */
  running: boolean;
  canRetry: boolean;
  /** The index that the Mistake button goes to. */
  nextMistake: number | null;
  chart: ChartView | null;
}

/** What just happened, for motion, sound and speech. */
interface GameEvent {
  kind: string;
  /** To be spoken. */
  words: Message[];
  sound?: string;
  /** The card that was picked up, put down or refused; null for the stock. */
  card?: string | null;
  moves?: string[];
  /** Of a `move`: the cards removed, the points gained and the pyramid's rows emptied. */
  cards?: string[];
  points?: number;
  rows?: number[];
  /** Of `finished`. */
  won?: boolean;
  newBest?: boolean;
  /** Of `open`: a screen's name, and for the Daily's a date and a note. */
  screen?: string;
  date?: string;
  note?: Message;
}

/** All that the page draws. */
interface View {
  table: TableView;
  advice: AdviceView;
  selected: string | null;
  /** By card, or `draw` for the stock. */
  marks: Record<string, Mark[]>;
  /** In per cent, by card or `draw`. */
  odds: Record<string, number>;
  badges: BadgeView[];
  verdict: string | null;
  playback: PlaybackView | null;
}

interface Question {
  question: Message;
  /** Sent with the request again if the player agrees. */
  replacing: number;
}

interface Reply<Answer = unknown> extends View {
  events: GameEvent[];
  notices: Message[];
  writes: Record<string, string | null>;
  /** With any writes: the resting `View` as JSON, to paint at the next start. */
  lastTable: string | null;
  answer?: Answer;
  error?: Message;
  ask?: Question;
}
