// Small forms, which show a refusal next to the field that it is about.

import { Refusal } from "../api/http.js";
import { h, set } from "./dom.js";
import { explain } from "./problems.js";

/** @import { Attributes } from "./dom.js" */

/**
 * @param {string} label
 * @param {Attributes} attributes its `name` is the one that the server has for it
 */
export function field(label, attributes) {
  const input = h("input", { required: true, ...attributes });
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function textArea(label, attributes, text = "") {
  const input = h("textarea", attributes, text);
  return { input, element: h("label", { class: "field" }, h("span", {}, label), input) };
}

let forms = 0;

/**
 * @param {{ element: Element, input?: HTMLInputElement | HTMLTextAreaElement }[]} fields
 * @param {string} label of the button that submits
 * @param {() => Promise<unknown>} action
 */
export function form(fields, label, action) {
  const problem = h("p", { class: "problem", role: "alert", id: `problem-${++forms}` });
  const submit = h("button", { class: "button primary" }, label);
  const element = h("form", { class: "stack" }, ...fields.map(({ element }) => element), problem, submit);

  /** @param {unknown} [error] */
  function tell(error) {
    const faulty = fields.find(({ input }) => error instanceof Refusal && input?.name === error.field);
    for (const { input } of fields) {
      const isFaulty = input === faulty?.input;
      if (input) set(input, { "aria-invalid": isFaulty && "true", "aria-describedby": isFaulty && problem.id });
    }
    if (faulty) faulty.element.after(problem);
    else submit.before(problem);
    faulty?.input?.focus();
    problem.textContent = error ? explain(error) : "";
  }

  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    await action().then(() => tell(), tell);
    submit.ariaBusy = null;
  });
  return element;
}
