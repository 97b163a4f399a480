// Naming and dismissing arbiters.

import { api } from "../../api/client.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { entry, note } from "../../ui/page.js";

/** @param {import("../screen.js").Page} page */
export function openTeam({ path, signal, refresh, state }) {
  const list = h("ul", { class: "games" });
  const name = field(t("Username"), { autocapitalize: "none", spellcheck: "false", autocomplete: "off" });

  /** @type {(method: "put" | "delete", username: string) => Promise<void>} */
  async function change(method, username) {
    await api(method, "/tournaments/{id}/arbiters/{username}", { path: { ...path, username }, signal });
    await refresh();
    draw();
  }

  function draw() {
    const rows = state().tournament.arbiters.map(({ username }) => {
      const options = { look: "quiet", name: t("Dismiss {name}", { name: username }) };
      return entry(
        username,
        null,
        button(t("Dismiss"), () => change("delete", username), options),
      );
    });
    fill(list, ...rows);
  }

  const add = () => change("put", name.input.value.trim()).then(() => (name.input.value = ""));
  draw();
  const about = note(t("An arbiter may do all that you may, but name arbiters. Nobody rules on a board of their own."));
  openDialog(t("Arbiters"), about, list, form([name], t("Name as arbiter"), add));
  name.input.focus();
}
