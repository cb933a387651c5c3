// Strips along the table's edge: a game's goal, the ranks left, and a review's chart.

import { icon } from "../art/icons.js";
import { byId, el, fill, set } from "../base/dom.js";
import { state } from "../base/state.js";
import { say, t } from "../base/text.js";
import { choiceButton } from "./coach.js";

/** @type {Record<string, string>} */
const rendered = {};

/** @type {<T>(id: string, data: T | null, parts: (data: T) => Node[]) => void} */
const strip = (id, data, parts) => {
  const wanted = JSON.stringify(data);
  if (rendered[id] === wanted) return;
  byId(id).hidden = !data;
  fill(byId(id), ...(data ? parts(data) : []));
  rendered[id] = wanted;
};

byId("ranks").setAttribute("aria-label", t("rankCounts.label"));

/** @param {View} view */
export function renderStrips({ table, playback }) {
  const charted = Boolean(playback?.chart);
  strip("goal", table.goal, goalParts);
  const button = table.goal?.targets.length === 0 && (table.goal.choice ? "shown" : "gone");
  set(document.body, { "data-goal-button": button });
  strip("ranks", charted ? null : table.ranksLeft, (groups) => groups.map(partners));
  byId("chart").hidden = !charted;
  if (!charted) return;
  // A review can do without its chart, if that cannot be fetched.
  import("./chart.js").then(
    ({ renderChart }) => renderChart(state.view?.playback),
    () => {},
  );
}

/** @param {GoalView} goal */
function goalParts({ text, progress, stars, targets, choice }) {
  const words = el("p", "", el("b", "", say(text)), " ", el("span", "", say(progress)));
  if (!targets.length) return choice ? [words, choiceButton(choice)] : [words];
  const marks = targets.map((target, index) =>
    el(
      "span",
      { "data-earned": index < stars },
      icon(index < stars ? "starFilled" : "star"),
      target,
    ),
  );
  const label = t("goal.stars", { count: stars, targets: targets.map(String) });
  return [words, el("div", { class: "stars", role: "img", "aria-label": label }, ...marks)];
}

/** @param {[rank: string, count: number][]} ranks */
function partners(ranks) {
  const counts = ranks.map(([rank, count]) =>
    el(
      "span",
      { "data-count": count },
      el("b", { "aria-hidden": "true" }, t(`shortRank.${rank}`)),
      el("span", { "aria-hidden": "true" }, count),
      el("span", "unseen", t("rankCounts.left", { rank, count })),
    ),
  );
  return el("li", "", ...counts);
}
