// A game's analysis: asking for it, its progress, and what it says of the move that is shown.

import { api } from "../api/client.js";
import { followAnalysis } from "../api/follow.js";
import { ensureUser } from "../api/session.js";
import { arrow } from "../board/arrow.js";
import { SIDES } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/toast.js";
import { capital, percent } from "../ui/words.js";

/** @import { AnalysedPly, Analysis, Game, SideErrors } from "openapi" */

/** @param {AnalysedPly} row */
export const isMistake = ({ verdict }) => verdict === "mistake" || verdict === "blunder";

/**
 * @param {import("../game/screen.js").Scene} scene
 * @param {Game} game
 * @param {boolean} isAskedFor
 * @param {import("./projector.js").Projector} projector
 * @param {(plies: AnalysedPly[]) => void} onPlies
 */
export function analysisPanel({ table, signal }, game, isAskedFor, projector, onPlies) {
  /** @type {Analysis | undefined} */
  let analysis;
  const done = new AbortController();
  const request = { path: { id: game.id }, signal };
  const mistakes = () => analysis?.plies.filter(isMistake).map(({ ply }) => ply) ?? [];
  const targets = [
    () => mistakes().findLast((ply) => ply < projector.ply),
    () => mistakes().find((ply) => ply > projector.ply),
  ];
  const steps = targets.map((target, index) => {
    const [label, icon] = index ? ["Next mistake", "forward"] : ["Previous mistake", "back"];
    return button(label, () => projector.seek(target() ?? projector.ply), { icon, iconOnly: true });
  });
  const [state, sentence, loading] = [h("div", { class: "state" }), h("p", { "aria-live": "polite" }), new Loading()];
  const progress = h("progress", { max: game.ply, "aria-label": "Moves analysed" });
  const better = arrow(table.board, signal);

  /** @param {Analysis} latest */
  function show(latest) {
    if (latest.analysed < (analysis?.analysed ?? 0)) return;
    analysis = latest;
    progress.value = latest.analysed;
    const isDone = latest.status === "done";
    if (isDone) done.abort();
    redraw(state, latest.status, () => [
      isDone
        ? h(
            "p",
            {},
            ...SIDES.map((side) => h("span", { class: side }, `${capital(side)}: ${counted(latest.sides[side])}`)),
          )
        : h("label", {}, latest.status === "queued" ? "Waiting for its turn…" : "Analysing…", progress),
      ...steps,
    ]);
    onPlies(latest.plies);
    mark(projector.ply);
  }

  async function ask() {
    await ensureUser();
    show(await api("post", "/games/{id}/analysis", request));
    follow();
  }

  const read = () =>
    loading.run(async () => show(await api("get", "/games/{id}/analysis", request)), { isQuiet: true });

  function follow() {
    followAnalysis(game.id, read, AbortSignal.any([signal, done.signal])).catch(complain);
  }

  /** @param {number} ply */
  function mark(ply) {
    const row = analysis?.plies[ply - 1];
    better.draw(row?.verdict ? row.best : null);
    fill(set(sentence, { class: row?.verdict }), row && judged(row));
    steps.forEach((step, index) => set(step, { "aria-disabled": String(targets[index]?.() === undefined) }));
  }

  if (isAskedFor) void read().then(follow);
  else fill(state, button("Analyse", ask, { icon: "search" }));
  return {
    element: h("section", { class: "analysis", "aria-label": "Analysis" }, state, sentence, loading.element),
    mark,
  };
}

/** @param {SideErrors} errors */
function counted({ inaccuracies, mistakes, blunders }) {
  /** @type {[number, string, string][]} */
  const kinds = [
    [blunders, "blunder", "blunders"],
    [mistakes, "mistake", "mistakes"],
    [inaccuracies, "inaccuracy", "inaccuracies"],
  ];
  const found = kinds
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => `${count}\u00a0${count === 1 ? one : many}`);
  return found.join(", ") || "no errors";
}

/** @param {AnalysedPly} row */
function judged({ ply, best, loss, verdict }) {
  const side = ply % 2 ? "red" : "blue";
  if (!verdict) return `A sound move, from what ${side} knew.`;
  return `${capital(verdict)}: from what ${side} knew, it gave away ${percent(loss)}. Better was ${best.from}–${best.to}.`;
}
