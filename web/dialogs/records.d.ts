// The answers to the record's dialogs. Each has a twin in pyramid/view/.

interface ModeName {
  mode: string;
  title: Message;
}

interface MedalCount {
  kind: string;
  count: number;
  within: number | null;
}

interface RecentGame {
  score: number;
  elapsed: number | null;
  won: boolean;
  medal: string | null;
  accuracy: number | null;
}

interface Statistics {
  mode: string;
  modes: ModeName[];
  /** The mode has a clock and medals. */
  timed: boolean;
  played: number;
  wins: number;
  winRate: number | null;
  streak: number;
  bestStreak: number;
  bestTime: number | null;
  bestScore: number | null;
  averageTime: number | null;
  averageScore: number | null;
  accuracy: number | null;
  medals: MedalCount[];
  recent: RecentGame[];
  worthKeeping: boolean;
}

interface GameClash {
  slot: string;
  title: Message;
  here: Message;
  there: Message;
}

interface ImportReport {
  notes: Message[];
  clashes: GameClash[];
}

interface BackupFile {
  name: string;
  text: string;
}

interface Share {
  name: string;
  about: Message;
  lines: Message[];
  fragment: string;
  carriesRun: boolean;
}

interface CalendarDay {
  date: string;
  state: string;
  stars: number;
  late: boolean;
}

interface ChosenDay {
  stars: boolean[];
  tries: number;
  next: string;
  late: boolean;
  canShare: boolean;
  watchingCosts: boolean;
  fewestPasses: number | null;
  best: number | null;
}

interface Standing {
  rank: number;
  /** Null for this player, as is the name. */
  friend: number | null;
  name: string | null;
  score: number;
  elapsed: number;
  played: number;
  wins: number;
  assisted: boolean;
  watch: boolean;
}

interface FriendName {
  id: number;
  name: string;
}

interface Calendar {
  date: string;
  today: string;
  chosen: ChosenDay;
  days: CalendarDay[];
  firstWeekday: number;
  previous: string | null;
  next: string | null;
  monthStars: number;
  fullMonth: boolean;
  streak: number;
  bestStreak: number;
  board: Standing[];
  totals: Standing[];
  friends: FriendName[];
}
