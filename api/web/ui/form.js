// Small forms, which show the server's reason next to what was typed.

import { h } from "./dom.js";
import { explain } from "./toast.js";

/** @import { Attributes } from "./dom.js" */

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function field(label, attributes) {
  const input = h("input", { required: true, ...attributes });
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

/**
 * @param {{ element: Element }[]} fields
 * @param {string} label of the button that submits
 * @param {() => Promise<unknown>} action
 */
export function form(fields, label, action) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "button primary" }, label);
  const element = h("form", { class: "stack" }, ...fields.map(({ element }) => element), problem, submit);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    problem.textContent = await action().then(() => "", explain);
    submit.ariaBusy = null;
  });
  return element;
}
