// Making setups without a game. The draft of each ruleset and army stays in this browser.

import { api } from "../api/client.js";
import { Board } from "../board/board.js";
import { heatOverlay } from "../explorer/overlay.js";
import { chosenRules, recallChoices, rememberChoices } from "../home/choices.js";
import { changesNotice, changesOf } from "../rules/changes.js";
import { button, choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { reload } from "../ui/router.js";
import { statusLine } from "../ui/status.js";
import { recall, remember } from "../ui/storage.js";
import { rulesetName } from "../ui/words.js";
import { bench } from "./bench.js";
import { Draft } from "./draft.js";
import { reviewPanel } from "./review.js";
import { openSavedSetups } from "./saved.js";

const drafts = () => /** @type {Record<string, string[]> | null} */ (recall("drafts")) ?? {};

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function editorScreen(main, signal) {
  const { items: rulesets } = await api("get", "/rulesets", { signal });
  const choices = recallChoices(rulesets);
  const { ruleset, rules } = chosenRules(choices, rulesets);
  const [draft, board, status] = [new Draft(rules, "red"), new Board(rules, "red"), statusLine()];
  const key = [ruleset.name, ...Object.entries(choices.houseRules[ruleset.name]?.army ?? {}).flat()].join(" ");
  draft.setRows(drafts()[key] ?? [], false);
  draft.onChange(() => remember("drafts", { ...drafts(), [key]: draft.rows }));

  const area = h("div", { class: "table" });
  const finish = button(t("Save"), () => openSavedSetups(draft, signal), { icon: "check" });
  /** @type {(headline: string, detail: string) => void} */
  const say = (headline, detail) => status.say(headline, detail);
  const { tray, tools, draw } = bench(draft, { board, area, say, finish, signal });
  const options = rulesets.map(({ name }) => ({ value: name, label: rulesetName(name) }));
  const chooser = choice(t("Ruleset"), options, ruleset.name, (name) => {
    rememberChoices({ ...choices, ruleset: name });
    reload();
  });
  const note = h("p", { class: "muted" }, t("A saved setup can be used for either side, under Saved in any game."));
  fill(
    area,
    h("div", { class: "about" }, h("h1", {}, t("Setup editor"))),
    status.element,
    h("div", { class: "centre" }, h("div", { class: "tray-place" }, tray), board.element),
    h("div", { class: "controls stack" }, tools),
    h(
      "div",
      { class: "panel stack editor" },
      reviewPanel(draft, signal),
      heatOverlay(board, ruleset, signal),
      chooser,
      changesNotice(changesOf(rules, ruleset.rules)),
      note,
    ),
  );
  main.append(area);
  draw();
}
