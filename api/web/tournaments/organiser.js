// What the organiser, or an administrator, can do.

import { api } from "../api/client.js";
import { button, choice } from "../ui/controls.js";
import { confirmed, holdOpen, openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { openSettings } from "./settings.js";
import { RESULTS } from "./words.js";

/** @import { Board, BoardResult, Tournament, User } from "openapi" */
/** @import { Page, State } from "./screen.js" */

/** @param {Page} page */
export function organiserControls({ path, signal, mayOrganise, refresh }) {
  const element = h("section", { class: "box organiser", "aria-label": t("Organiser"), hidden: true });

  /** @param {number} round */
  async function start(round) {
    await api("post", "/tournaments/{id}/rounds", { path, body: { round }, signal });
    await refresh({ round: null });
  }

  async function end() {
    if (
      !(await confirmed(
        t("End the tournament?"),
        t("No more rounds are paired. Games under way still count."),
        t("End it"),
      ))
    )
      return;
    await api("post", "/tournaments/{id}/end", { path, signal });
    await refresh();
  }

  const change = async () =>
    openSettings(await api("get", "/tournaments/{id}", { path, signal }), signal, async (body) => {
      await api("patch", "/tournaments/{id}", { path, body, signal });
      await refresh();
    });

  /** @param {State} state */
  function draw({ tournament, latest }) {
    const { status, round, entry_code: code } = tournament;
    const isPlaying = latest?.boards.some(({ result }) => !result);
    element.hidden = !mayOrganise || status === "finished";
    redraw(element, [status, round, code, isPlaying], () => [
      !isPlaying &&
        button(t("Start round {round}", { round: round + 1 }), () => start(round + 1), {
          icon: "play",
          look: "primary",
        }),
      status === "open" && button(t("Change settings"), change, { icon: "sliders" }),
      button(t("End the tournament"), end),
      code && h("p", {}, `${t("Entry code")}: `, h("strong", {}, code)),
    ]);
  }

  return { element, draw };
}

/** @type {(page: Page, round: number, board: Board) => void} */
export function openResult({ path, signal, refresh }, round, board) {
  let { result } = board;
  const options = Object.entries(RESULTS).map(([value, label]) => ({ value, label }));
  const results = choice(t("Result"), options, result ?? "", (value) => (result = /** @type {BoardResult} */ (value)));
  const reason = field(t("Reason, which everybody sees"), { name: "reason", value: board.reason });
  async function save() {
    if (!result) throw new Error(t("Choose a result."));
    const [place, body] = [
      { ...path, n: round, board: board.board },
      { result, reason: reason.input.value },
    ];
    await api("put", "/tournaments/{id}/rounds/{n}/boards/{board}", { path: place, body, signal });
    dialog.close();
    await refresh();
  }
  const about = [
    t("{red} is red, and {blue} is blue.", { red: board.red.username, blue: board.blue.username }),
    board.result ? "" : t("This stops their game."),
  ].join(" ");
  const content = form([{ element: results }, reason], t("Set the result"), save);
  const dialog = holdOpen(
    openDialog(t("Round {round}, board {board}", { round, board: board.board }), h("p", {}, about), content),
  );
}

/** @type {(page: Page, player: User) => Promise<void>} */
export async function removePlayer({ path, signal, refresh }, { username }) {
  if (
    !(await confirmed(
      t("Remove {name}?", { name: username }),
      t("They are not paired again, and cannot come back."),
      t("Remove"),
    ))
  )
    return;
  await api("delete", "/tournaments/{id}/players/{username}", { path: { ...path, username }, signal });
  await refresh();
}
