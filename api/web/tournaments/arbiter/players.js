// Entering players, and changing what holds for one of them.

import { api } from "../../api/client.js";
import { Refusal } from "../../api/http.js";
import { choice } from "../../ui/controls.js";
import { holdOpen, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, textArea } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { note } from "../../ui/page.js";
import { explain } from "../../ui/problems.js";
import { toast } from "../../ui/toast.js";
import { capital } from "../../ui/words.js";
import { STATUSES } from "../words.js";

/** @import { PlayerChange, Standing, Tournament, TournamentEntry } from "openapi" */
/** @import { Page } from "../screen.js" */

const MOST_EXPLAINED = 5;

/**
 * The names that are refused stay in the box, to be mended.
 * @param {Page} page
 */
export function openEntries({ path, signal, refresh }) {
  const names = textArea(t("One name on each line, the strongest first"), {
    rows: 10,
    required: true,
    spellcheck: "false",
  });
  async function enter() {
    // A row from a spreadsheet has tabs between its cells.
    const waiting = names.input.value
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);
    const [count, refused, reasons] = [waiting.length, /** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
    for (const [index, name] of waiting.entries()) {
      await api("post", "/tournaments/{id}/players", { path, body: { name }, signal }).catch((error) => {
        if (!(error instanceof Refusal && error.field === "name")) throw error;
        refused.push(name);
        reasons.push(`${name}: ${explain(error)}`);
      });
      names.input.value = [...refused, ...waiting.slice(index + 1)].join("\n");
    }
    await refresh();
    const entered = t("Entered: {count}.", { count: count - refused.length });
    if (refused.length > 0) throw new Error([entered, ...reasons.slice(0, MOST_EXPLAINED)].join(" "));
    dialog.close();
    toast(entered);
  }
  const dialog = holdOpen(openDialog(t("Enter players"), form([names], t("Enter them"), enter)));
  names.input.focus();
}

/** @type {(page: Page, username: string, body: PlayerChange, dialog: HTMLDialogElement) => Promise<void>} */
async function change({ path, signal, refresh }, username, body, dialog) {
  await api("patch", "/tournaments/{id}/players/{username}", { path: { ...path, username }, body, signal });
  dialog.close();
  await refresh();
}

/**
 * Whoever was removed before round 1 has no row in the standings, and is found by name.
 * @param {Page} page
 */
export function openBringBack(page) {
  const name = field(t("Username"), { autocapitalize: "none", spellcheck: "false", autocomplete: "off" });
  const bring = () => change(page, name.input.value.trim(), { status: "playing" }, dialog);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("Bring a player back"), form([name], t("Bring back"), bring));
  name.input.focus();
}

/** @type {(page: Page, row: Standing) => void} */
export function openPlayer(page, row) {
  const [{ tournament }, { username, kind }] = [page.state(), row.player];
  let { status } = row;
  const options = Object.entries(STATUSES).map(([value, label]) => ({ value, label: capital(label) }));
  const statuses = choice(t("Status"), options, status, (value) => (status = /** @type {TournamentEntry} */ (value)));
  const name = field(t("Name"), { name: "name", maxlength: 80, value: username, autocomplete: "off" });
  const seed = field(t("Seed"), { name: "seed", type: "number", min: 1, max: tournament.players, value: row.seed });
  const byes = byeChoices(tournament, row);

  const save = () =>
    change(
      page,
      username,
      {
        status: status === row.status ? undefined : status,
        name: name.input.value === username ? undefined : name.input.value,
        seed: seed.input.valueAsNumber === row.seed ? undefined : seed.input.valueAsNumber,
        byes: byes.changed(),
      },
      dialog,
    );
  const meaning = note(t("A withdrawn player may join again. A removed one may not, and is listed last."));
  const fields = [
    ...(kind === "entrant" ? [name] : []),
    { element: statuses },
    { element: meaning },
    ...(tournament.status === "open" ? [seed] : []),
    byes,
  ];
  /** @type {HTMLDialogElement} */
  const dialog = holdOpen(openDialog(username, form(fields, t("Save"), save)));
}

/**
 * For each round to come, and each past one in which the player was not paired.
 * @type {(tournament: Tournament, row: Standing) => { element: Element, changed: () => Record<string, number> | undefined }}
 */
function byeChoices({ system, last_round: last, points: { win, draw } }, { results, byes }) {
  const rounds = Array.from({ length: system === "swiss" ? last : 0 }, (_, index) => index + 1);
  const isFree = (/** @type {number} */ round) =>
    ["absent", "requested_bye"].includes(results[round - 1]?.outcome ?? "absent");
  const selects = rounds.filter(isFree).map((round) => {
    const [isPast, asked] = [round <= results.length, byes[round]];
    const options = [...new Set([0, draw, win, asked ?? 0])].map((count) =>
      h("option", { value: count, selected: count === asked }, t("Sits out: {count|# point|# points}", { count })),
    );
    const plays = (!isPast || asked === undefined) && h("option", { value: "" }, isPast ? t("Absent") : t("Plays"));
    return { round, was: `${asked ?? ""}`, select: h("select", {}, plays, ...options) };
  });
  const labels = selects.map(({ round, select }) =>
    h("label", { class: "field" }, h("span", {}, t("Round {round}", { round })), select),
  );
  function changed() {
    if (selects.every(({ select, was }) => select.value === was)) return undefined;
    return Object.fromEntries(
      selects.filter(({ select }) => select.value).map(({ round, select }) => [round, Number(select.value)]),
    );
  }
  return { element: h("div", { class: "byes" }, ...labels), changed };
}
