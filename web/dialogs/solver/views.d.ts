// The Solver screen's answer. pyramid/view/solving/shapes.py has the same shapes.

interface SolverCard {
  place: number;
  /** A card, or a rank alone. */
  face: string;
  state: "card" | "blank" | "down" | "gone";
  mark: "cursor" | "next" | "faulty" | null;
  label: Message;
}

interface SolverRow {
  area: string;
  cards: SolverCard[];
}

interface SolverPicture {
  rows: SolverRow[];
  stock: SolverCard[];
  waste: SolverCard[];
  stockCount: number;
  wasteCount: number;
  passNumber: number;
}

interface SolverStep {
  id: string;
  text: Message;
  notes: Message[];
  odds: number | null;
  state: "done" | "now" | "later";
}

interface SolverKeys {
  ranks: string[];
  suits: string[];
  suit: string;
}

interface SolverView {
  stage: "cards" | "along" | "line";
  mode: string;
  modeTitle: Message;
  goal: string;
  goalTitle: Message;
  picture: SolverPicture;
  keys: SolverKeys;
  sentences: Message[];
  outlook: "open" | "searching" | "good" | "bad";
  steps: SolverStep[];
  offers: string[];
  room: number;
  passes: number | null;
  deck: string | null;
  notes: Message[];
}

/** Sends a change to Python and draws the answer. */
type SolverAsk = (action: string, details?: Record<string, unknown>) => Promise<unknown>;
