// A move in a list.

import { fightStory, rescueStory } from "../pieces/ranks.js";
import { h } from "../ui/dom.js";
import { capital, sideName } from "../ui/words.js";

/** @import { Move, Theme } from "openapi" */

/**
 * @param {Move} move
 * @param {Theme} theme
 */
export function moveLine({ ply, side, from, to, fight, rescue }, theme) {
  const stories = [fight && fightStory(fight, theme), rescue && rescueStory(rescue, theme)].filter(Boolean);
  return [
    h("small", {}, `${ply}`),
    h("i", { class: `pip ${side}`, role: "img", "aria-label": sideName(side) }),
    h("b", {}, `${from}${fight ? "×" : "–"}${to}`),
    stories.length > 0 && h("span", {}, capital(stories.join("; "))),
  ];
}
