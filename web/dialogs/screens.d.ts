// The answers that the Play screen, House rules, a result and How to play are drawn from.

interface GameEntry {
  mode: string;
  title: Message;
  line: Message;
  underWay: boolean;
  current: boolean;
}

interface DailyEntry extends GameEntry {
  stars: number;
  streak: number;
}

interface JourneyEntry {
  level: number | null;
  line: Message;
  stars: number;
  current: boolean;
}

/** The difficulty of the deals of the mode on the table. */
interface DealChoice {
  mode: string;
  title: Message;
  level: string;
}

interface GamesView {
  daily: DailyEntry;
  journey: JourneyEntry;
  main: GameEntry[];
  fairHard: GameEntry;
  more: GameEntry[];
  /** House rules in progress, and the practice game. */
  own: GameEntry[];
  deals: DealChoice | null;
}

interface RuleOption {
  word: string;
  on: boolean;
  /** The mode that choosing or switching it gives, or null where the rules would clash. */
  mode: string | null;
}

interface HouseView {
  mode: string;
  title: Message;
  passes: RuleOption[];
  switches: RuleOption[];
  winnable: Message;
  fairHard: string;
}

interface StarView {
  earned: boolean;
  text: Message;
}

interface PointsView {
  text: Message;
  points: number;
}

interface BestView {
  text: Message;
  proven: number | null;
  perfect: boolean;
  /** Where the best game finds more points. */
  missed: PointsView[];
}

interface EndingView {
  title: Message;
  medal: MedalKind | null;
  stars: StarView[];
  facts: Message[];
  finding: Message | null;
  points: PointsView[];
  score: number;
  best: BestView | null;
  choices: Choice[];
  warning: Message | null;
}

interface HelpView {
  title: Message;
  goal: Message;
  pairs: string[][];
  steps: Message[];
  scoring: Message[];
}
