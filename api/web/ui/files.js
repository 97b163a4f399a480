// Handing the user something to keep.

import { button, copyText } from "./controls.js";
import { holdOpen, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./language.js";

const LINK_LIFE_MS = 60_000;

/**
 * @param {unknown} content the answer to a `raw` request
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(/** @type {Blob} */ (content));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/**
 * Shows what the server tells only once.
 * @type {(title: string, secret: string, advice: string) => void}
 */
export function showSecret(title, secret, advice) {
  const outcome = h("p", { role: "alert" });
  const copy = async () =>
    (outcome.textContent = (await copyText(secret)) ? t("Copied.") : t("Select it, and copy it by hand."));
  const about = h("p", {}, `${advice} ${t("It is shown only now.")}`);
  holdOpen(openDialog(title, about, h("code", { class: "secret" }, secret), button(t("Copy"), copy), outcome));
}
