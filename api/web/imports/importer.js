// Importing records, chosen or dropped anywhere on the page.

import { button, choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { imports, report, startImport } from "./job.js";

/** @import { Visibility } from "openapi" */

/** @type {{ value: Visibility, label: string }[]} */
export const AUDIENCES = [
  { value: "private", label: t("Only me") },
  { value: "unlisted", label: t("Anyone with the link") },
  { value: "public", label: t("Everybody") },
];

/**
 * One record opens at once. Of more, it tells what has become of them.
 * @param {AbortSignal} signal
 * @param {() => unknown} [onImported] for the page that lists the imports; any other gets a link to that
 */
export function importer(signal, onImported) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  const choose = button(t("Choose files"), () => input.click(), { icon: "upload" });
  const note = h(
    "p",
    { class: "muted" },
    t("Or drop them on this page: our JSON, Gravon XML, UCC 2012 logs, or a zip or tar of those."),
  );
  /** @type {Visibility} A record does not say whether its game was private. */
  let visibility = "private";
  const audience = choice(t("Who can open it"), AUDIENCES, visibility, (chosen) => (visibility = chosen));
  const title = h("h2", {}, t("Import games"));
  const link = !onImported && h("p", {}, h("a", { href: "/imports" }, t("Search, rename and delete your imports")));
  const element = h("section", { class: "box import" }, title, audience, choose, note, report, link, input);

  /** @param {File[]} files */
  function take(files) {
    if (files.length > 0) void startImport(files, { visibility, replace: false });
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }

  if (onImported) imports.addEventListener("done", onImported, { signal });
  input.addEventListener("change", () => take([...(input.files ?? [])]));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  return element;
}
