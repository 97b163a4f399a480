// Setups that are kept with the account, for either side of any game with the same army.

import { api } from "../api/client.js";
import { homeSquares } from "../board/squares.js";
import { ALL_RANKS, RANKS } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { explain, toast } from "../ui/toast.js";
import { plural } from "../ui/words.js";

/** @import { SavedSetup } from "openapi" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export async function openSavedSetups(draft) {
  const list = h("ul", { class: "saved" });
  const problem = h("p", { class: "problem", role: "alert" });
  // A toast would be hidden behind the dialog.
  const tell = (/** @type {unknown} */ error) => fill(problem, explain(error));

  async function refresh() {
    const { items } = await api("get", "/me/setups", { query: { limit: 200 } });
    fill(list, ...items.map(row), items.length === 0 && h("li", { class: "muted" }, "You have saved none yet."));
  }

  /** @param {SavedSetup} setup */
  function row({ name, rows }) {
    const symbols = [...rows.join("").replace(/[. ]/g, "")];
    const fits = ALL_RANKS.every(
      (rank) => symbols.filter((symbol) => symbol === RANKS[rank].symbol).length <= (draft.army[rank] ?? 0),
    );
    const load = () => draft.change({ saved: name }).then(() => dialog.close(), tell);
    const remove = () => api("delete", "/me/setups/{name}", { path: { name } }).then(refresh).catch(tell);
    const use = button("Use", load, { name: `Use ${name}` });
    use.disabled = !fits;
    const note = h("small", {}, fits ? plural(symbols.length, "piece") : "For another army");
    const label = h("div", { class: "player" }, h("bdi", {}, name), note);
    return h("li", {}, label, use, button(`Delete ${name}`, remove, { icon: "bin", iconOnly: true, look: "quiet" }));
  }

  // A browser would resolve a name of one or two dots as part of the path.
  const name = field("Save the present setup as", { maxlength: 64, pattern: "(?!\\.\\.?$).*", autocomplete: "off" });
  const save = form([name], "Save", async () => {
    await api("put", "/me/setups/{name}", { path: { name: name.input.value }, body: { rows: rowsOf(draft) } });
    dialog.close();
    toast("Setup saved.");
  });
  await refresh();
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("Saved setups", list, problem, draft.placed.size > 0 && save);
}

/** @param {Draft} draft */
function rowsOf({ side, placed }) {
  const symbols = homeSquares(side).map((square) => {
    const rank = placed.get(square);
    return rank ? RANKS[rank].symbol : ".";
  });
  return [0, 10, 20, 30].map((start) => symbols.slice(start, start + 10).join(""));
}
