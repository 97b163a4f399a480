// Taking a game's record home. A plain link would not do: a private game needs the token.

import { api } from "../api/client.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { t } from "../ui/language.js";
import { explain } from "../ui/problems.js";
import { rulesetName } from "../ui/words.js";

/** @import { Game, Reason, Ruleset } from "openapi" */

/** @type {Ruleset[]} */
const GRAVON_RULESETS = ["classic", "barrage", "duel", "lightning", "free"];
/** @type {Reason[]} */
const GRAVON_REASONS = ["no_moves", "flag_captured", "resigned", "agreed_draw", "timeout", "abandoned"];

/** @param {Game} game */
function lostInGravon({ ruleset, result }) {
  const ending = result?.winner
    ? t("how the game ended: it is written as a resignation")
    : t("how the game ended: it is written as an agreed draw");
  return [
    t("the times of the moves, and the rule options"),
    !GRAVON_RULESETS.includes(ruleset) &&
      t("the ruleset: {ruleset} is written as Classic", { ruleset: rulesetName(ruleset) }),
    result && !GRAVON_REASONS.includes(result.reason) && ending,
  ];
}

/** @param {Game} game */
export function openDownloads(game) {
  const { id } = game;
  const problem = h("p", { class: "problem", role: "alert" });

  /** @type {(format: "json" | "gravon", extension: string) => Promise<void>} */
  async function download(format, extension) {
    try {
      const record = await api("get", "/games/{id}/export", { path: { id }, query: { format }, raw: true });
      saveFile(record, `stratego-${id.slice(0, 8)}.${extension}`);
      dialog.close();
    } catch (error) {
      fill(problem, explain(error));
    }
  }

  const json = button("JSON", () => download("json", "json"), { look: "primary" });
  const gravon = button("Gravon XML", () => download("gravon", "xml"));
  const note = h(
    "p",
    { class: "muted" },
    t("JSON holds any game. Gravon XML is for other Stratego programs, and loses:"),
  );
  const losses = h("ul", { class: "rules muted" }, ...lostInGravon(game).map((loss) => loss && h("li", {}, loss)));
  const dialog = openDialog(
    t("Download the record"),
    note,
    losses,
    problem,
    h("div", { class: "buttons" }, json, gravon),
  );
}
