// Modal dialogs. The browser traps the focus, closes them on Escape and gives the focus back.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button(t("Close"), () => dialog.close(), { icon: "close", iconOnly: true, look: "quiet" });
  const body = h("div", { class: "dialog-body" }, h("header", {}, h("h2", {}, title), close), ...content);
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * For a dialog with something in it that a stray tap beside it must not lose.
 * @param {HTMLDialogElement} dialog
 */
export function holdOpen(dialog) {
  dialog.addEventListener("mousedown", (event) => event.target === dialog && event.stopImmediatePropagation(), true);
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {string} [look] of the button that says yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, yes, look = "danger") {
  const answers = [button(t("Go back"), () => dialog.close()), button(yes, () => dialog.close("yes"), { look })];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(question, h("p", {}, consequence), h("div", { class: "buttons" }, ...answers));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
