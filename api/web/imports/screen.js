// The user's imports: bringing more, and searching, renaming and deleting them.

import { api } from "../api/client.js";
import { deleteGame } from "../api/delete.js";
import { currentUser } from "../api/session.js";
import { button, choice } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { movesOf, nameOf, rulesetName, verdict, versus } from "../ui/words.js";
import { bulkActions } from "./bulk.js";
import { AUDIENCES, importer } from "./importer.js";

/** @import { GameSummary } from "openapi" */

const TYPING_MS = 250;
const VISIBILITIES = { private: t("Private"), unlisted: t("Unlisted"), public: t("Public") };

/** @param {GameSummary} game */
const playersOf = (game) => versus(nameOf(game, "red"), nameOf(game, "blue"));

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function importsScreen(main, signal) {
  const search = field(t("Search titles and names"), { type: "search", required: false, maxlength: 255 });
  const list = h("ul", { class: "saved imports" });

  /** @param {string | undefined} cursor */
  async function load(cursor, limit = 50) {
    const query = /** @type {const} */ ({ source: "imported", q: search.input.value.trim(), cursor, limit });
    return currentUser() ? api("get", "/me/games", { query, signal }) : { items: [] };
  }

  /** @type {(game: GameSummary) => HTMLElement} */
  function row(game) {
    const title = game.title ?? playersOf(game);
    const facts = [
      game.title && playersOf(game),
      rulesetName(game.ruleset),
      movesOf(game.ply),
      game.result && verdict(game, game.result),
      VISIBILITIES[game.visibility],
    ];
    const link = h(
      "a",
      { class: "player", href: `/games/${game.id}` },
      h("bdi", {}, title),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    );
    const remove = async () => {
      if (
        !(await confirmed(
          t("Delete {name}?", { name: title }),
          t("The game and its analysis are gone for good."),
          t("Delete"),
        ))
      )
        return;
      await deleteGame(game, signal);
      element.remove();
    };
    const rename = () => openRename(game, (changed) => element.replaceWith(row(changed)), signal);
    /** @type {HTMLElement} */
    const element = h(
      "li",
      {},
      link,
      button(t("Rename {name}", { name: title }), rename, { icon: "pencil", iconOnly: true, look: "quiet" }),
      button(t("Delete {name}", { name: title }), remove, { icon: "bin", iconOnly: true, look: "quiet" }),
    );
    return element;
  }

  const { footer, reload } = paged(list, load, row, t("No imports found."));
  let timer = 0;
  search.input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(reload, TYPING_MS);
  });
  main.append(
    page(
      t("Imports"),
      importer(signal, reload),
      section(t("My imports"), search.element, bulkActions(load, reload, signal), list, footer),
    ),
  );
}

/** @type {(game: GameSummary, onChange: (game: GameSummary) => void, signal: AbortSignal) => void} */
function openRename(game, onChange, signal) {
  let { visibility } = game;
  const title = field(t("Title"), {
    name: "title",
    value: game.title,
    required: false,
    maxlength: 200,
    autocomplete: "off",
  });
  const audience = choice(t("Who can open this game"), AUDIENCES, visibility, (chosen) => (visibility = chosen));
  const save = form([title, { element: audience }], t("Save"), async () => {
    const body = { title: title.input.value.trim() || null, visibility };
    onChange(await api("patch", "/games/{id}", { path: game, body, signal }));
    dialog.close();
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("Rename the game"), save);
}
