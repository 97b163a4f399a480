// A finished game, to step through. The address always names the frame that is shown.

import { api } from "../api/client.js";
import { beliefsCard } from "../board/beliefs.js";
import { rematchButton } from "../game/rematch.js";
import { importTools } from "../moderation/content.js";
import { openReport } from "../moderation/report.js";
import { backLink } from "../tournaments/escort.js";
import { button, choice, copyLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { note } from "../ui/page.js";
import { reasonOf, verdict } from "../ui/words.js";
import { analysisPanel } from "./analysis.js";
import { chancesChart } from "./chart.js";
import { openDownloads } from "./download.js";
import { moveList } from "./move-list.js";
import { deletePracticeButton, openPractice, openSaveSetup } from "./practice.js";
import { Projector } from "./projector.js";
import { transport } from "./transport.js";
import { isMistake } from "./verdicts.js";

/** @import { Game, Perspective } from "openapi" */

/** @type {{ value: Perspective, label: string }[]} */
const PERSPECTIVES = [
  { value: "all", label: t("All") },
  { value: "red", label: t("Red") },
  { value: "blue", label: t("Blue") },
  { value: "spectator", label: t("Spectator") },
];
// Safari throws if the address is changed too often.
const ADDRESS_DELAY_MS = 350;
const PRIVATE = t("This game is private: the link is copied, but opens only for those whose game it is.");

/** @type {import("../game/screen.js").Stage} */
export function replayStage(scene, game) {
  const { table, signal, pageSignal } = scene;
  const isClosed = game.sealed && !game.you;
  const projector = new Projector(scene, game, startOf(game), draw);
  const controls = transport(projector, signal);
  /** @type {{ mark: (ply: number) => void }[]} */
  const followers = [controls, beliefsCard(table.board, signal)];
  let addressTimer = 0;
  /** @type {(ply: number) => boolean} */
  let hasVerdict = () => false;

  function address() {
    const query = new URLSearchParams();
    if (projector.ply < game.ply) query.set("ply", String(projector.ply));
    if (projector.perspective !== "all" && !isClosed) query.set("view", projector.perspective);
    return `${location.origin}/games/${game.id}${query.size ? `?${query}` : ""}`;
  }

  function draw() {
    for (const follower of followers) follower.mark(projector.ply);
    for (const input of views.querySelectorAll("input")) input.checked = input.value === projector.perspective;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => signal.aborted || history.replaceState(null, "", address()), ADDRESS_DELAY_MS);
  }

  async function addHistory() {
    const events = api("get", "/games/{id}/events", { path: game, signal });
    const evaluation = isClosed ? null : api("get", "/games/{id}/chances", { path: game, signal });
    const [{ items }, chances] = await Promise.all([events, evaluation]);
    const moves = items.filter((event) => event.type === "moved");
    if (moves.length === 0) return;
    const seek = (/** @type {number} */ ply) => projector.seek(ply);
    const list = moveList(moves, game.rules.theme, seek);
    controls.setFights(moves.filter((move) => move.fight).map((move) => move.ply));
    table.panel.prepend(list.element);
    followers.push(list);
    if (chances) {
      const chart = chancesChart(chances.red, seek);
      const analysis = analysisPanel(scene, game, moves, chances.has_analysis, projector, (plies) => {
        chart.markMistakes(plies.filter(isMistake));
        list.markVerdicts(plies);
      });
      table.panel.prepend(chart.element, analysis.element);
      followers.push(chart, analysis);
      ({ hasVerdict } = analysis);
    }
    draw();
  }

  const views = choice(t("Seen by"), PERSPECTIVES, projector.perspective, (view) =>
    projector.seek(projector.ply, view),
  );
  const caveat = game.visibility === "private" ? PRIVATE : undefined;
  const loadingHistory = new Loading();
  const link = button(t("Link"), () => copyLink(address(), caveat), {
    icon: "link",
    name: t("Copy link to this move"),
  });
  const download = button(t("Download"), () => openDownloads(game), { icon: "download" });
  // At an error, the moment to play on from is the one before it.
  const moment = () => projector.ply - Number(hasVerdict(projector.ply));
  const practise = button(t("Play from here"), () => openPractice(game, moment(), pageSignal), { icon: "swords" });
  const keep = button(t("Save this setup"), () => openSaveSetup(game, table.board.bottom, signal), {
    icon: "bookmark",
  });
  const sealed = note(t("This game is sealed: only its players see the ranks that stayed hidden."));
  fill(table.controls, controls.element, isClosed ? sealed : views, projector.loading.element);
  fill(
    table.panel,
    loadingHistory.element,
    !isClosed && h("div", { class: "buttons" }, practise, keep),
    h(
      "div",
      { class: "buttons" },
      link,
      !isClosed && download,
      reportButton(game),
      deletePracticeButton(game, signal) ?? backLink(game) ?? rematchButton(game, signal),
    ),
    importTools(game),
  );
  if (game.result) table.say(verdict(game, game.result), reasonOf(game, game.result));
  // What has the focus takes the arrow keys or Space, so a click must not leave it on a square or a button.
  table.board.grid.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  for (const place of [table.controls, table.panel]) {
    place.addEventListener("click", ({ detail: clicks }) => clicks > 0 && controls.focus(), { capture: true, signal });
  }
  if (table.board.grid.contains(document.activeElement)) controls.focus();
  projector.seek(projector.ply);
  void loadingHistory.run(addHistory);
}

/**
 * For those who have no chat here, which has its own.
 * @param {Game} game
 */
function reportButton({ id, you, players }) {
  const names = [players.red, players.blue].flatMap((seat) =>
    seat?.id && seat.kind !== "builtin" ? [seat.username] : [],
  );
  return !you && button(t("Report"), () => openReport(names, { game: id }), { look: "quiet" });
}

/** @param {Game} game */
function startOf(game) {
  const query = new URLSearchParams(location.search);
  const ply = Number.parseInt(query.get("ply") ?? "");
  const wanted = game.sealed && !game.you ? "spectator" : query.get("view");
  const perspective = PERSPECTIVES.find(({ value }) => value === wanted)?.value ?? "all";
  return { ply: Number.isNaN(ply) ? game.ply : ply, perspective };
}
