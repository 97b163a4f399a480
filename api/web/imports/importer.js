// Importing records, chosen or dropped anywhere on the page.

import { importGame } from "../api/enter.js";
import { button, choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, isCancelled } from "../ui/toast.js";
import { contentOf, importAll, isArchive } from "./archives.js";

/** @import { Visibility } from "openapi" */

/** @type {{ value: Visibility, label: string }[]} */
export const AUDIENCES = [
  { value: "private", label: "Only me" },
  { value: "unlisted", label: "Anyone with the link" },
  { value: "public", label: "Everybody" },
];
const MOST_LISTED = 200;

/**
 * One record opens at once. Of more, it tells what has become of them.
 * @param {AbortSignal} signal
 * @param {() => unknown} [onImported] for the page that lists the imports; any other gets a link to that
 */
export function importer(signal, onImported) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const choose = button("Choose files", () => input.click(), { icon: "upload" });
  const note = h(
    "p",
    { class: "muted" },
    "Or drop them on this page: our JSON, Gravon XML, UCC 2012 logs, or a zip or tar of those.",
  );
  /** @type {Visibility} A record does not say whether its game was private. */
  let visibility = "private";
  const audience = choice("Who can open it", AUDIENCES, visibility, (chosen) => (visibility = chosen));
  const title = h("h2", {}, "Import games");
  const report = h("div");
  const link = !onImported && h("p", {}, h("a", { href: "/imports" }, "Search, rename and delete your imports"));
  const element = h("section", { class: "box import" }, title, audience, choose, note, problem, report, link, input);

  /** @type {(files: File[], query: { visibility: Visibility, replace: boolean }) => Promise<void>} */
  async function importMany(files, query) {
    const counts = { imported: 0, duplicate: 0, replaced: 0, refused: 0 };
    const progress = h("progress", { max: files.length, "aria-label": "Importing" });
    const summary = h("p", {}, "Sending…");
    const refusals = h("ul", { class: "refusals", "aria-label": "Refused" });
    const differing = h("ul", { class: "refusals", "aria-label": "Different from before" });
    fill(report, progress, summary, refusals, differing);
    /** @param {import("./archives.js").Line} line */
    function count({ file, status, detail }) {
      counts[status]++;
      const { imported, duplicate, replaced, refused } = counts;
      // How many an archive holds is not known before its end.
      if (!files.some(isArchive)) progress.value = imported + duplicate + replaced + refused;
      const replacements = query.replace ? ` Replaced: ${replaced}.` : "";
      fill(summary, `Imported: ${imported}. There already: ${duplicate}. Refused: ${refused}.${replacements}`);
      const list = status === "refused" ? refusals : differing;
      if (detail && status !== "replaced" && list.childElementCount < MOST_LISTED)
        list.append(h("li", {}, h("bdi", {}, file), " ", h("small", {}, detail)));
    }
    await importAll(files, query, count, signal).finally(() => {
      progress.remove();
      summary.role = "status";
      onImported?.();
    });
    if (differing.childElementCount > 0 && !query.replace)
      report.append(button("Replace those that differ", () => take(files, { ...query, replace: true })));
  }

  /** @param {File[]} files */
  async function take(files, query = { visibility, replace: false }) {
    const [file] = files;
    if (!file || choose.ariaBusy) return;
    choose.ariaBusy = "true";
    fill(problem);
    fill(report);
    try {
      if (files.length > 1 || isArchive(file)) await importMany(files, query);
      else await importGame(await contentOf(file), file.name, visibility, signal);
    } catch (error) {
      if (!isCancelled(error)) fill(problem, explain(error)).scrollIntoView({ block: "nearest" });
    }
    choose.ariaBusy = null;
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void take([...event.dataTransfer.files]);
  }

  input.addEventListener("change", () => take([...(input.files ?? [])]));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  return element;
}
