// Deleting all the imports that a search finds, or changing who can open them.

import { api } from "../api/client.js";
import { deleteGame } from "../api/delete.js";
import { button, choice } from "../ui/controls.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { AUDIENCES } from "./importer.js";

/** @import { GameSummary, Visibility } from "openapi" */

const AT_ONCE = 4;

/**
 * @param {(cursor: string | undefined, limit: number) => Promise<{ items: GameSummary[], next?: string | null }>} load
 * @param {() => unknown} onChange
 * @param {AbortSignal} signal
 */
export function bulkActions(load, onChange, signal) {
  async function found() {
    let page = await load(undefined, 200);
    const games = page.items;
    while (page.next) games.push(...(page = await load(page.next, 200)).items);
    if (games.length === 0) throw new Error(t("No imports found."));
    return games;
  }

  /**
   * Closing the dialog stops the work, and says how far it has come.
   * @type {(games: GameSummary[], title: string, content: HTMLElement, yes: string, act: (game: GameSummary) => Promise<unknown>) => void}
   */
  function offer(games, title, content, yes, act) {
    const [progress, left] = [
      h("progress", { max: games.length, value: 0, hidden: true, "aria-label": title }),
      [...games],
    ];
    async function work() {
      for (let game; dialog.open && (game = left.pop()); progress.value++) await act(game);
    }
    async function run() {
      progress.hidden = false;
      const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
      onChange();
      toast(t("Done for {done} of {all}.", { done: progress.value, all: games.length }), progress.value < games.length);
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
      dialog.close();
    }
    const dialog = holdOpen(openDialog(title, form([{ element: content }, { element: progress }], yes, run)));
  }

  async function remove() {
    const games = await found();
    const title = t("Delete {count|# import|# imports}?", { count: games.length });
    offer(games, title, h("p", {}, t("The games and their analyses are gone for good.")), t("Delete"), (game) =>
      deleteGame(game, signal),
    );
  }

  async function publish() {
    const games = await found();
    /** @type {Visibility} */
    let visibility = "private";
    const audience = choice(t("Who can open them"), AUDIENCES, visibility, (chosen) => (visibility = chosen));
    const title = t("Change {count|# import|# imports}", { count: games.length });
    offer(games, title, audience, t("Save"), (game) =>
      api("patch", "/games/{id}", { path: game, body: { visibility }, signal }),
    );
  }

  return h(
    "div",
    { class: "buttons" },
    button(t("Share or hide all found"), publish),
    button(t("Delete all found"), remove, { icon: "bin" }),
  );
}
