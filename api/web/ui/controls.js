// Buttons and choices.

import { h, icon, set } from "./dom.js";
import { t } from "./language.js";
import { complain, toast } from "./toast.js";

/**
 * A button that ignores clicks while its action runs, and tells why the action failed.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: string, look?: string, iconOnly?: boolean, name?: string }} [options] `name` is for screen readers
 */
export function button(label, action, { icon: symbol, look = "", iconOnly = false, name } = {}) {
  const element = h("button", { type: "button", class: `button ${look}` }, symbol && icon(symbol), !iconOnly && label);
  set(element, iconOnly ? { "aria-label": label, title: label } : { "aria-label": name });
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    set(element, { "aria-busy": "true" });
    try {
      await action();
    } catch (error) {
      complain(error);
    } finally {
      set(element, { "aria-busy": null });
    }
  });
  return element;
}

/**
 * Radio buttons that look like a row of chips.
 * @template {string} Value
 * @param {string} legend
 * @param {{ value: Value, label: string, art?: Node }[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoice
 */
export function choice(legend, options, chosen, onChoice) {
  const chips = options.map(({ value, label, art }) => {
    const input = h("input", { type: "radio", name: legend, value, checked: value === chosen });
    input.addEventListener("change", () => onChoice(value));
    return h("label", { class: "chip" }, input, art, h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", { class: "chips" }, ...chips));
}

/**
 * @param {string | Node} label
 * @param {boolean} checked
 * @param {(isChecked: boolean) => unknown} [onChange]
 */
export function checkbox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange?.(input.checked));
  return { input, element: h("label", { class: "check" }, input, h("span", {}, label)) };
}

/**
 * @param {string} link
 * @param {string} [caveat] why it will not work for everybody
 */
export async function copyLink(link, caveat) {
  if (await copyText(link)) toast(caveat ?? t("Link copied."), Boolean(caveat));
  else toast(t("Copy the link from the address bar."), true);
}

/**
 * Resolves with whether it worked.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/**
 * Plain HTTP has no clipboard API, and only this older way.
 * @param {string} text
 */
function copyBySelecting(text) {
  const [field, focused] = [h("input", { class: "unseen", readonly: true, value: text }), document.activeElement];
  // Outside an open dialog nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
