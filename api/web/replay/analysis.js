// A game's analysis: asking for it, its progress, its story, and what it says of the move that is shown.

import { api } from "../api/client.js";
import { followAnalysis } from "../api/follow.js";
import { ensureUser } from "../api/session.js";
import { drawArrow } from "../board/arrow.js";
import { button } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { complain } from "../ui/toast.js";
import { playLine } from "./line.js";
import { tryAgain } from "./retry.js";
import { story, totals } from "./story.js";
import { isMistake, judged, moveName, moverOf } from "./verdicts.js";

/** @import { AnalysedPly, Analysis, Game, Move } from "openapi" */

/**
 * @param {import("../game/screen.js").Scene} scene
 * @param {Game} game
 * @param {Move[]} moves
 * @param {boolean} isAskedFor
 * @param {import("./projector.js").Projector} projector
 * @param {(plies: AnalysedPly[]) => void} onPlies
 */
export function analysisPanel({ table: { board }, signal }, game, moves, isAskedFor, projector, onPlies) {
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
    return button(label, () => goTo(target() ?? projector.ply), { icon, iconOnly: true });
  });
  const [state, sentence, loading] = [h("div", { class: "state" }), h("p", { "aria-live": "polite" }), new Loading()];
  const [turns, actions] = [
    h("ol", { class: "story", "aria-label": t("Turning points") }),
    h("div", { class: "buttons" }),
  ];
  const progress = h("progress", { max: game.ply, "aria-label": t("Moves analysed") });
  /** @type {import("./retry.js").Desk["say"]} */
  const say = (text, verdict) => void fill(set(sentence, { class: verdict, "data-lent": projector.isLent }), text);

  /** @param {Analysis} latest */
  async function show(latest) {
    if (latest.analysed < (analysis?.analysed ?? 0)) return;
    analysis = latest;
    progress.value = latest.analysed;
    const isDone = latest.status === "done";
    if (isDone) done.abort();
    redraw(state, latest.status, () => [
      isDone
        ? h("p", {}, ...totals(latest))
        : h("label", {}, latest.status === "queued" ? t("Waiting for its turn…") : t("Analysing…"), progress),
      ...steps,
    ]);
    onPlies(latest.plies);
    if (projector.isLent) markSteps();
    else mark(projector.ply);
    const items = await story(latest, game, moves, projector, ({ ply }) => void goTo(ply).catch(complain));
    if (latest === analysis)
      redraw(
        turns,
        items.map((item) => item.textContent),
        () => items,
      );
  }

  async function ask() {
    await ensureUser();
    const asked = await api("post", "/games/{id}/analysis", request);
    follow();
    await show(asked);
  }

  const read = () =>
    loading.run(async () => show(await api("get", "/games/{id}/analysis", request)), { isQuiet: true });

  function follow() {
    followAnalysis(game.id, read, AbortSignal.any([signal, done.signal])).catch(complain);
  }

  /**
   * An error is shown on the position before it, with the played move and the better one.
   * @param {number} ply
   */
  async function goTo(ply) {
    const [row, played] = [analysis?.plies[ply - 1], moves[ply - 1]];
    if (!row?.verdict || !played) return projector.seek(ply);
    const shown = await projector.before(ply);
    drawArrow(board, played, "worse", shown);
    drawArrow(board, row.best, "better", shown);
  }

  /**
   * The errors of the side whose error is shown, from that one on; or else the viewer's, or the loser's.
   * @param {AnalysedPly} [row]
   */
  function retryButton(row) {
    const side = row?.verdict ? moverOf(row.ply) : (game.you ?? (game.result?.winner === "red" ? "blue" : "red"));
    const errors = analysis?.plies.filter((it) => it.verdict && moverOf(it.ply) === side) ?? [];
    const desk = { id: game.id, moves, board, projector, say, actions };
    const first = row?.verdict ? errors.indexOf(row) : 0;
    return errors.length > 0 && button(t("Try again"), () => tryAgain(desk, errors, first));
  }

  const markSteps = () =>
    steps.forEach((step, index) => set(step, { "aria-disabled": String(targets[index]?.() === undefined) }));

  /** @param {number} ply */
  function mark(ply) {
    const row = analysis?.plies[ply - 1];
    const better = row?.verdict ? ` ${t("Better was {move}.", { move: moveName(row.best) })}` : "";
    say(row ? judged(row) + better : "", row?.verdict);
    fill(
      actions,
      row?.verdict && button(t("Better move"), () => goTo(ply)),
      row?.line[0] && button(t("Show why"), () => playLine(board, projector, row, (text) => say(text, row.verdict))),
      retryButton(row),
    );
    markSteps();
  }

  const offer = () => void fill(state, button(t("Analyse"), ask, { icon: "search" }));
  if (isAskedFor) void read().then(follow);
  // Nobody has asked for this, so a refusal is not complained of: pressing the button tells it.
  else if (game.you) ask().catch(() => analysis ?? offer());
  else offer();
  return {
    element: h(
      "section",
      { class: "analysis", "aria-label": t("Analysis") },
      state,
      sentence,
      actions,
      turns,
      loading.element,
    ),
    mark,
    /** @param {number} ply */
    hasVerdict: (ply) => Boolean(analysis?.plies[ply - 1]?.verdict),
  };
}
