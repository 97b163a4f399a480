// The best players of the chosen ruleset.

import { api } from "../api/client.js";
import { fill, h } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { capital } from "../ui/words.js";

/** @import { RatedUser, Ruleset } from "openapi" */

const PLACES = 10;

/** @param {AbortSignal} signal */
export function leaderboard(signal) {
  const element = h("section", { class: "box", "aria-label": "Leaderboard" }, h("h2", {}, "Leaderboard"));
  /** @type {Ruleset | undefined} */
  let wanted;

  /** @param {Ruleset} ruleset */
  async function load(ruleset) {
    const { items } = await api("get", "/leaderboard", { query: { ruleset, limit: PLACES }, signal });
    if (ruleset !== wanted) return;
    const empty = h("p", { class: "muted" }, "No rated games yet. Win one and take first place.");
    fill(element, h("h2", {}, "Leaderboard ", h("small", {}, capital(ruleset))), items.length ? table(items) : empty);
  }

  /** @param {Ruleset} ruleset */
  function show(ruleset) {
    if (ruleset === wanted) return;
    wanted = ruleset;
    load(ruleset).catch(complain);
  }

  return { element, show };
}

/** @param {RatedUser[]} users */
function table(users) {
  const head = h("tr", {}, ...["#", "Player", "Rating", "W–D–L"].map((title) => h("th", { scope: "col" }, title)));
  const rows = users.map(({ username, kind, rating, wins, draws, losses }, index) => {
    const cells = [index + 1, kind === "bot" ? `${username} (bot)` : username, rating, `${wins}–${draws}–${losses}`];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, String(cell))));
  });
  return h("table", { class: "leaders" }, h("thead", {}, head), h("tbody", {}, ...rows));
}
