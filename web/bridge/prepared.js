// Stands in for Python while it starts, by looking up the answers that it gave at build time or on
// the last visit. pyramid/table/prepared.py knows what they mean.

/**
 * A move leads `to` a node, and its undoing `back`. Any other answer replaces parts of the view.
 * @typedef {Partial<View> & {events: GameEvent[]}} Change
 * @typedef {{events: GameEvent[], to: number, undone?: GameEvent[], back: number}} Move
 * @typedef {{parent: number | null, view: View, answers: Record<string, Change | Move | null>}} Node
 * @typedef {(request: Stamped) => Reply | undefined} StandIn
 */

/** @param {unknown[]} packed each value holds the numbers of its parts, and the last is the whole */
function unpack(packed) {
  for (const value of packed) {
    const parts = /** @type {Record<string, unknown>} */ (typeof value === "object" ? value : null);
    for (const key in parts) parts[key] = packed[Number(parts[key])];
  }
  return /** @type {Node[]} */ (packed.at(-1));
}

/**
 * @param {unknown[]} packed
 * @param {View["table"]["clock"]} [clock] as it stands, for a game that was begun on the last visit
 * @returns {StandIn} which has no reply to what was not prepared
 */
export function standIn(packed, clock) {
  const nodes = unpack(packed);
  let [node] = nodes;
  let { view } = node;
  /** @type {Move[][]} */
  const [made, undone] = [[], []];
  let began = clock?.running ? 0 : undefined;
  const removed = view.table.cards.filter(({ place }) => place === "removed").length;

  /** @type {(key: string, at?: Node) => Change | Move | null | undefined} */
  const under = (key, { answers, parent } = node) =>
    key in answers || parent === null ? answers[key] : under(key, nodes[parent]);

  /** @param {Stamped} request */
  function find({ type, card, targets }) {
    const aims = Array.isArray(targets) ? [...targets, ""] : [card ?? ""];
    const keys = aims.map((aim) => `${type} ${aim}`.trim());
    const found = keys.map((key) => under(`${view.selected} ${key}`) ?? under(key));
    return found.find((each) => each && "to" in each) ?? found.find(Boolean);
  }

  /** @type {(number: number, events: GameEvent[]) => GameEvent[]} */
  function go(number, events) {
    node = nodes[number];
    view = node.view;
    return events;
  }

  /** @param {Stamped} request */
  function eventsOf(request) {
    const taken = request.type === "undo" && made.pop();
    if (taken) undone.push(taken);
    if (taken) return taken.undone && go(taken.back, taken.undone);
    const redone = request.type === "redo" && undone.pop();
    const answer = redone || find(request);
    if (!answer) return undefined;
    if ("to" in answer) {
      made.push(answer);
      if (!redone) undone.length = 0;
      return go(answer.to, answer.events);
    }
    view = { ...(answer.selected === null ? node.view : view), ...answer };
    return answer.events;
  }

  return (request) => {
    const events = eventsOf(request);
    if (!events) return undefined;
    if (made.length) began ??= request.ticks;
    // Several orders of moves lead to one node, so what follows from the order is filled in here.
    const table = structuredClone(view.table);
    const gone = made.flatMap((move) => move.events[0].cards ?? []);
    for (const each of table.cards) {
      if (each.place === "removed") each.card = gone[each.at - removed] ?? each.card;
    }
    table.can.redo ||= undone.length > 0;
    table.clock.elapsed = (clock?.elapsed ?? 0) + request.ticks - (began ?? request.ticks);
    return { ...view, table, events, notices: [], writes: {}, lastTable: null };
  };
}
