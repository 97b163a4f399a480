// A game's analysis: asking for it, its progress, and what it says of the move that is shown.

import { api } from "../api/client.js";
import { followAnalysis } from "../api/follow.js";
import { ensureUser } from "../api/session.js";
import { arrow } from "../board/arrow.js";
import { SIDES } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/toast.js";
import { capital, percent, sideName, unbroken } from "../ui/words.js";
import { VERDICTS } from "./move-list.js";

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
    const [label, icon] = index ? [t("Next mistake"), "forward"] : [t("Previous mistake"), "back"];
    return button(label, () => projector.seek(target() ?? projector.ply), { icon, iconOnly: true });
  });
  const [state, sentence, loading] = [h("div", { class: "state" }), h("p", { "aria-live": "polite" }), new Loading()];
  const progress = h("progress", { max: game.ply, "aria-label": t("Moves analysed") });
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
            ...SIDES.map((side) =>
              h("span", { class: side }, `${capital(sideName(side))}: ${counted(latest.sides[side])}`),
            ),
          )
        : h("label", {}, latest.status === "queued" ? t("Waiting for its turn…") : t("Analysing…"), progress),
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
  else fill(state, button(t("Analyse"), ask, { icon: "search" }));
  return {
    element: h("section", { class: "analysis", "aria-label": t("Analysis") }, state, sentence, loading.element),
    mark,
  };
}

/** @param {SideErrors} errors */
function counted({ inaccuracies, mistakes, blunders }) {
  const found = [
    blunders && t("{count|# blunder|# blunders}", { count: blunders }),
    mistakes && t("{count|# mistake|# mistakes}", { count: mistakes }),
    inaccuracies && t("{count|# inaccuracy|# inaccuracies}", { count: inaccuracies }),
  ];
  return unbroken(found.filter(Boolean).join(", ")) || t("no errors");
}

/** @param {AnalysedPly} row */
function judged({ ply, best, loss, verdict }) {
  const side = sideName(ply % 2 ? "red" : "blue");
  if (!verdict) return t("A sound move, from what {side} knew.", { side });
  const facts = { verdict: capital(VERDICTS[verdict]), side, loss: percent(loss), move: `${best.from}–${best.to}` };
  return t("{verdict}: from what {side} knew, it gave away {loss}. Better was {move}.", facts);
}
