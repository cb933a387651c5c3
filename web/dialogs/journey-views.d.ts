// The answers to `journey` and `looks`. Each has a twin in pyramid/view/journey.py.

interface LevelView {
  number: number;
  stars: number;
  /** It starts from a game under way. */
  puzzle: boolean;
  /** Its kind, rules and goal. */
  about: Message;
  /** What opens it, while it is locked. */
  locked: Message | null;
}

interface ChapterView {
  id: string;
  levels: LevelView[];
}

interface LookView {
  /** The setting that picks it. */
  kind: string;
  id: string;
  /** Needed to unlock it. */
  stars: number;
  open: boolean;
}

interface LooksView {
  /** The Journey's and the Daily's together. */
  stars: number;
  looks: LookView[];
  /** The nearest that is still locked. */
  next: LookView | null;
}

interface JourneyView {
  chapters: ChapterView[];
  /** The level to play next, until every star is earned. */
  next: number | null;
  looks: LooksView;
}
