// A list that the server gives page by page.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./language.js";
import { Loading } from "./loading.js";

/**
 * @template Item
 * @param {HTMLElement} list which is filled with the rows
 * @param {(cursor: string | undefined) => Promise<{ items: Item[], next?: string | null }>} load
 * @param {(item: Item, index: number) => Node} row
 * @param {string} emptiness
 */
export function paged(list, load, row, emptiness) {
  const [loading, empty] = [new Loading(), h("p", { class: "muted", hidden: true }, emptiness)];
  /** @type {string | undefined} */
  let cursor;
  let generation = 0;

  async function readOn() {
    const [asked, isFirst] = [generation, cursor === undefined];
    let { items, next } = await load(cursor);
    // A search can come to the end of a page without a match.
    while (items.length === 0 && next && asked === generation) ({ items, next } = await load(next));
    if (asked !== generation) return;
    if (isFirst) fill(list);
    for (const item of items) list.append(row(item, list.childElementCount));
    cursor = next ?? undefined;
    [more.hidden, empty.hidden] = [!next, list.childElementCount > 0];
  }
  const more = button(t("Show more"), () => loading.run(readOn), { look: "quiet" });

  /** Starts again from the first page. */
  function reload() {
    [cursor, more.hidden] = [undefined, true];
    generation++;
    return loading.run(readOn);
  }

  void reload();
  return { footer: h("div", {}, empty, loading.element, more), reload };
}
