// A move in a list.

import { fightStory } from "../pieces/ranks.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";

/** @import { Move, Theme } from "openapi" */

/**
 * @param {Move} move
 * @param {Theme} theme
 */
export function moveLine({ ply, side, from, to, fight }, theme) {
  return [
    h("small", {}, `${ply}`),
    h("i", { class: `pip ${side}`, role: "img", "aria-label": side }),
    h("b", {}, `${from}${fight ? "×" : "–"}${to}`),
    fight && h("span", {}, capital(fightStory(fight, theme))),
  ];
}
