// How a line of chat is shown.

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { momentOf } from "../ui/words.js";

/** @import { ChatLine } from "openapi" */

/** They are sent in English, which any client can show, and each reader here gets them in their own language. */
export const PHRASES = new Map(
  Object.entries({
    "Hello!": t("Hello!"),
    "Good luck!": t("Good luck!"),
    "Well played!": t("Well played!"),
    "Thanks!": t("Thanks!"),
  }),
);

/** @param {ChatLine} line */
export const wordsOf = ({ text }) => PHRASES.get(text) ?? text;

/** @type {(line: ChatLine, withTime?: boolean) => HTMLElement} */
export const lineRow = (line, withTime = false) =>
  h(
    "p",
    { class: "line", title: momentOf(line.at) },
    withTime && h("small", {}, `${momentOf(line.at)} `),
    h("b", {}, `${line.author.username}: `),
    h("bdi", {}, wordsOf(line)),
  );
