// What an administrator can do about an import or a tournament, from its own page.

import { api, once } from "../api/client.js";
import { button, checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, textArea } from "../ui/form.js";
import { t } from "../ui/language.js";
import { section } from "../ui/page.js";
import { go, reload } from "../ui/router.js";
import { askReason } from "./reason.js";
import { detailsLink, detailsPath } from "./users.js";

/** @import { Game, Tournament } from "openapi" */

/**
 * Only an administrator is told the importer.
 * @param {Game} game
 */
export function importTools({ id, title, importer }) {
  if (!importer) return null;
  const path = { id };
  const untitle = () =>
    askReason(t("Remove the title"), t("The game and its players' names stay."), (reason) =>
      api("patch", "/games/{id}", { path, body: { title: null, reason } }).then(reload),
    );
  const remove = () =>
    askReason(t("Delete the import"), t("The game and its analysis are gone for good."), (reason) =>
      once("delete", "/games/{id}", { path, query: { reason } }).then(() => go(detailsPath(importer))),
    );
  const actions = [
    title && button(t("Remove the title"), untitle),
    button(t("Delete the import"), remove, { icon: "bin" }),
  ];
  return section(
    t("Administration"),
    h("p", {}, `${t("Imported by")} `, detailsLink(importer)),
    h("div", { class: "buttons" }, ...actions),
  );
}

/** @type {(tournament: Tournament, refresh: () => Promise<void>) => void} */
export function openModeration(tournament, refresh) {
  const path = { id: tournament.id };
  const name = field(t("Name"), { name: "name", maxlength: 80, value: tournament.name });
  const description = textArea(
    t("Description"),
    { name: "description", rows: 3, maxlength: 2000 },
    tournament.description ?? "",
  );
  const unlisted = checkbox(t("Only for those who have the link"), tournament.visibility === "unlisted");
  const silence = checkbox(t("Remove the reasons that its arbiters have written"), false);
  /** @param {string} reason */
  async function act(reason) {
    const visibility = /** @type {Tournament["visibility"]} */ (unlisted.input.checked ? "unlisted" : "public");
    const body = { name: name.input.value, description: description.input.value, visibility, reason };
    await api("patch", "/tournaments/{id}", { path, body });
    if (silence.input.checked) await api("delete", "/admin/tournaments/{id}/reasons", { path, query: { reason } });
    await refresh();
  }
  askReason(t("Moderate"), t("Only administrators see your reason."), act, [name, description, unlisted, silence]);
}
