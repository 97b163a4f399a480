// The user's imports: bringing more, and searching, renaming and deleting them.

import { api } from "../api/client.js";
import { deleteGame } from "../api/delete.js";
import { currentUser } from "../api/session.js";
import { button, choice } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { capital, nameOf, plural, rulesetName, verdict } from "../ui/words.js";
import { AUDIENCES, importer } from "./importer.js";

/** @import { GameSummary } from "openapi" */

const TYPING_MS = 250;

/** @param {GameSummary} game */
const playersOf = (game) => `${nameOf(game, "red")} vs ${nameOf(game, "blue")}`;

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function importsScreen(main, signal) {
  const search = field("Search titles and names", { type: "search", required: false, maxlength: 255 });
  const list = h("ul", { class: "saved imports" });

  /** @param {string | undefined} cursor */
  async function load(cursor) {
    const query = /** @type {const} */ ({ source: "imported", q: search.input.value.trim(), cursor });
    return currentUser() ? api("get", "/me/games", { query, signal }) : { items: [] };
  }

  /** @type {(game: GameSummary) => HTMLElement} */
  function row(game) {
    const title = game.title ?? playersOf(game);
    const facts = [
      game.title && playersOf(game),
      rulesetName(game.ruleset),
      plural(game.ply, "move"),
      game.result && verdict(game, game.result),
      capital(game.visibility),
    ];
    const link = h(
      "a",
      { class: "player", href: `/games/${game.id}` },
      h("bdi", {}, title),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    );
    const remove = async () => {
      if (!(await confirmed(`Delete ${title}?`, "The game and its analysis are gone for good.", "Delete"))) return;
      await deleteGame(game, signal);
      element.remove();
    };
    const rename = () => openRename(game, (changed) => element.replaceWith(row(changed)), signal);
    /** @type {HTMLElement} */
    const element = h(
      "li",
      {},
      link,
      button(`Rename ${title}`, rename, { icon: "pencil", iconOnly: true, look: "quiet" }),
      button(`Delete ${title}`, remove, { icon: "bin", iconOnly: true, look: "quiet" }),
    );
    return element;
  }

  const { footer, reload } = paged(list, load, row, "No imports found.");
  let timer = 0;
  search.input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(reload, TYPING_MS);
  });
  main.append(page("Imports", importer(signal, reload), section("My imports", search.element, list, footer)));
}

/** @type {(game: GameSummary, onChange: (game: GameSummary) => void, signal: AbortSignal) => void} */
function openRename(game, onChange, signal) {
  let { visibility } = game;
  const title = field("Title", { value: game.title, required: false, maxlength: 200, autocomplete: "off" });
  const audience = choice("Who can open this game", AUDIENCES, visibility, (chosen) => (visibility = chosen));
  const save = form([title, { element: audience }], "Save", async () => {
    const body = { title: title.input.value.trim() || null, visibility };
    onChange(await api("patch", "/games/{id}", { path: game, body, signal }));
    dialog.close();
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("Rename the game", save);
}
