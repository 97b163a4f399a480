// What the server makes of the draft in the editor, asked anew whenever it has changed.

import { api } from "../api/client.js";
import { bombsIn, namesIn } from "../pieces/ranks.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { note } from "../ui/page.js";
import { pause } from "../ui/time.js";
import { percent } from "../ui/words.js";

/** @import { FindingCode, Rules, SetupReview } from "openapi" */

/** Placing piece after piece asks only once. */
const SETTLING_MS = 400;

/** @type {(draft: import("./draft.js").Draft, signal: AbortSignal) => HTMLElement} */
export function reviewPanel(draft, signal) {
  const [content, loading] = [h("div", { class: "stack", "aria-live": "polite" }), new Loading()];
  let asking = new AbortController();

  async function review() {
    asking.abort();
    const current = AbortSignal.any([signal, (asking = new AbortController()).signal]);
    if (draft.placed.size === 0) return void fill(content, note(t("Place pieces to see what this setup is worth.")));
    await pause(SETTLING_MS, current);
    const body = { rules: draft.rules, rows: draft.rows };
    fill(content, ...described(await api("post", "/setups/review", { body, signal: current }), draft.rules));
  }

  const run = () => void loading.run(review, { isQuiet: true });
  draft.onChange(run);
  run();
  const title = t("Review@setup");
  return h("section", { class: "review stack", "aria-label": title }, h("h2", {}, title), content, loading.element);
}

/** @type {(review: SetupReview, rules: Rules) => HTMLElement[]} */
function described({ score, predictability, findings }, { theme, defuser }) {
  const names = { ...namesIn(theme), bombs: bombsIn(theme) };
  /** @type {Record<FindingCode, string>} */
  const words = {
    key_piece_shut_in: t("A key piece is shut in by {bombs}", names),
    flag_in_reach: t("An enemy {scout} can run straight at the {flag}", names),
    miners_in_front: t("Every {piece} stands in the front two rows", { piece: namesIn(theme)[defuser] ?? "" }),
    pieces_shut_in: t("Three or more pieces are shut in by {bombs}", names),
    flag_in_front: t("The {flag} stands in the front two rows", names),
    flag_without_bomb: t("No {bombs} stand next to the {flag}", names),
    weak_lane: t("A lane has no strong piece in its front two rows"),
  };
  const facts = { score: percent(score), guessed: percent(predictability) };
  return [
    h(
      "p",
      {},
      t("Expected score against people's setups: {score}. An opponent guesses {guessed} of its ranks.", facts),
    ),
    findings.length > 0
      ? h("ul", {}, ...findings.map(({ code, squares }) => h("li", {}, `${words[code]}: ${squares.join(", ")}`)))
      : note(t("No known weakness is found.")),
  ];
}
