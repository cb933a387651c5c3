// The shapes that Python sends. docs/architecture.md says what they mean.

type Value = string | number | string[] | Message | null;
type Values = { [name: string]: Value };
type Message = [key: string, values: Values];
type EngineRequest = { type: string } & Record<string, unknown>;
type MedalKind = "gold" | "silver" | "bronze";

interface Settings {
  theme: "system" | "light" | "dark";
  stockSide: "left" | "right";
  fourColour: boolean;
  markPartners: boolean;
  autoKings: boolean;
  hideFigures: boolean;
  rankCounts: boolean;
  light: boolean;
  sound: boolean;
  shortcuts: boolean;
  difficulty: string;
  hideAssisted: boolean;
}

interface GameView {
  id: number;
  slot: string;
  mode: string;
  number: number | null;
  date: string | null;
  practice: boolean;
  status: "playing" | "won" | "stuck";
  started: boolean;
  assisted: boolean;
  difficulty: string | null;
  challenge: { name: string; score: number; elapsed: number } | null;
  dealLink: string;
  ownLink: string;
}

/** Each pile has its top card last. */
interface CardsView {
  rows: (string | null)[][];
  dealt: string[];
  stock: string[];
  waste: string[];
  removed: string[];
  openStock: boolean;
  hidden: boolean;
  playable: string[];
  covers: Record<string, string[]>;
}

interface EndingView {
  won: boolean;
  lines: [source: string, count: number, points: number][];
  medal: MedalKind | null;
  best: number | null;
  perfect: boolean;
  beatChallenge: boolean | null;
}

interface TableView {
  version: number;
  settings: Settings;
  game: GameView;
  cards: CardsView;
  score: number;
  pass: number;
  passes: number;
  stockMove: "draw" | "redeal" | "spent" | "empty";
  ranksLeft: [rank: string, count: number][] | null;
  clock: { elapsed: number; running: boolean };
  can: Record<string, boolean>;
  helpCosts: boolean;
  ending: EndingView | null;
}

interface PlaybackView {
  kind: "show" | "review" | "watch";
  name: string;
  index: number;
  count: number;
  turning: number | null;
  losingMove: string | null;
  cause: Message | null;
  canRetry: boolean;
}

interface GameEvent {
  screen?: string;
  kind: string;
  moves?: string[];
  card?: string | null;
  why?: Message;
  date?: string;
  note?: Message;
}

/** Before Python is up, there is only the table. */
interface View {
  table: TableView;
  selected?: string | null;
  partners?: string[];
  verdict?: string | null;
  hint?: string | null;
  light?: string | null;
  message?: Message | null;
  canRewind?: boolean;
  bestAtLeast?: number | null;
  playback?: PlaybackView | null;
  events?: GameEvent[];
}

interface Reply<Answer = unknown> extends View {
  notices: Message[];
  writes: Record<string, string | null>;
  lastTable: string | null;
  answer?: Answer;
  error?: Message;
  ask?: { question: Message; replacing: number };
}

interface Statistics {
  mode: string;
  played: number;
  wins: number;
  winRate: number;
  streak: number;
  bestStreak: number;
  bestTime: number | null;
  bestScore: number | null;
  medals: Record<MedalKind, number>;
  medalTimes: Partial<Record<MedalKind, number>>;
  recent: { score: number; elapsed: number; medal: MedalKind | null }[];
  worthKeeping: boolean;
}

interface Standing {
  rank: number;
  friend: number | null;
  name: string | null;
  score: number;
  elapsed: number;
}

interface Calendar {
  date: string;
  today: string;
  days: { date: string; state: string; late: boolean }[];
  firstWeekday: number;
  previous: string | null;
  next: string | null;
  fullMonth: boolean;
  streak: number;
  bestStreak: number;
  best: number | null;
  board: (Standing & { won: boolean; assisted: boolean; watch: boolean })[];
  totals: (Standing & { played: number; wins: number })[];
  friends: { id: number; name: string }[];
}

interface PreviewPlace {
  card: string | null;
  faulty: boolean;
  span: [start: number, end: number] | null;
}

interface DeckPreview {
  rows: PreviewPlace[][];
  stock: PreviewPlace[];
  problem: Message | null;
  notes: Message[];
  whole: boolean;
}

interface Share {
  name: string;
  daily: boolean;
  text: Message;
  assisted: boolean;
  fragment: string;
}
