// Setups that are kept with the account, for either side of any game with the same army.

import { api } from "../api/client.js";
import { currentUser, ensureUser } from "../api/session.js";
import { ALL_RANKS, RANKS } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/toast.js";

/** @import { SavedSetup, SetupRows } from "openapi" */

/** @param {AbortSignal} signal */
const fetchAll = async (signal) =>
  currentUser() ? (await api("get", "/me/setups", { query: { limit: 200 }, signal })).items : [];

/**
 * @param {import("./draft.js").Draft} draft
 * @param {AbortSignal} signal
 */
export function openSavedSetups(draft, signal) {
  const [list, loading] = [h("ul", { class: "saved" }), new Loading()];

  async function refresh() {
    const items = await fetchAll(signal);
    fill(list, ...items.map(row), items.length === 0 && h("li", { class: "muted" }, t("You have saved none yet.")));
  }

  /** @param {SavedSetup} setup */
  function row({ name, rows }) {
    const symbols = [...rows.join("").replace(/[. ]/g, "")];
    const fits = ALL_RANKS.every(
      (rank) => symbols.filter((symbol) => symbol === RANKS[rank].symbol).length <= (draft.army[rank] ?? 0),
    );
    const load = () => {
      draft.setRows(rows);
      dialog.close();
    };
    const remove = async () => {
      if (!(await confirmed(t("Delete {name}?", { name }), t("A deleted setup cannot be brought back."), t("Delete"))))
        return;
      const deleting = () => api("delete", "/me/setups/{name}", { path: { name }, signal }).then(refresh);
      await loading.run(deleting, { retry: () => loading.run(refresh) });
    };
    const use = button(t("Use"), load, { name: t("Use {name}", { name }) });
    use.disabled = !fits;
    const note = h(
      "small",
      {},
      fits ? t("{count|# piece|# pieces}", { count: symbols.length }) : t("For another army"),
    );
    const label = h("div", { class: "player" }, h("bdi", {}, name), note);
    return h(
      "li",
      {},
      label,
      use,
      button(t("Delete {name}", { name }), remove, { icon: "bin", iconOnly: true, look: "quiet" }),
    );
  }

  const save = saveForm(
    t("Save the present setup as"),
    () => ({ rows: draft.rows }),
    () => dialog.close(),
    signal,
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("Saved setups"), loading.element, list, draft.placed.size > 0 && save);
  void loading.run(refresh);
}

/** @type {(label: string, setup: () => SetupRows, onSaved: () => void, signal: AbortSignal) => HTMLElement} */
export function saveForm(label, setup, onSaved, signal) {
  const named = field(label, { name: "name", maxlength: 64, autocomplete: "off" });
  return form([named], t("Save"), async () => {
    const name = named.input.value.trim();
    // Asked anew, since a list on show may have failed to load, or be behind another device.
    const isTaken = (await fetchAll(signal)).some((setup) => setup.name === name);
    if (
      isTaken &&
      !(await confirmed(t("Replace {name}?", { name }), t("The setup that has this name now is lost."), t("Replace")))
    )
      return;
    await ensureUser();
    await api("put", "/me/setups/{name}", { path: { name }, body: setup() });
    onSaved();
    toast(t("Setup saved."));
  });
}
