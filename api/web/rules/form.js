// The form for house rules: every option, and the army.

import { card } from "../pieces/card.js";
import { ALL_RANKS, bombsIn, labelOf, MOVING_RANKS, namesIn, sizeOf } from "../pieces/ranks.js";
import { checkbox, choice } from "../ui/controls.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { capital, rulesetName } from "../ui/words.js";

/** @import { Rank, Rules, RulesetInfo, Theme } from "openapi" */
/** @typedef {{ [Option in keyof Rules]: Rules[Option] extends boolean ? Option : never }[keyof Rules]} Switch */

const LARGEST_ARMY = 40;
/** @type {{ value: Theme, label: string }[]} */
const THEMES = [
  { value: "military", label: t("Military") },
  { value: "animals", label: t("Animals") },
];

/**
 * @param {RulesetInfo} ruleset
 * @param {Rules} present
 * @param {(rules: Rules) => void} save
 */
export function openHouseRules(ruleset, present, save) {
  const rules = structuredClone(present);
  /** @type {(() => unknown)[]} The theme renames the ranks, in fields that must keep their focus and their text. */
  const painters = [];
  const paint = () => painters.forEach((painter) => painter());
  const name = (/** @type {Rank} */ rank) => labelOf(rank, rules.theme);
  const names = () => ({ ...namesIn(rules.theme), bombs: bombsIn(rules.theme) });

  /** @type {(element: HTMLElement, content: () => string | Node) => HTMLElement} */
  function themed(element, content) {
    painters.push(() => fill(element, content()));
    return element;
  }

  /** @type {(option: Switch, label: () => string) => HTMLElement} */
  function toggle(option, label) {
    return checkbox(themed(h("span"), label), rules[option], (isOn) => (rules[option] = isOn)).element;
  }

  /** @type {(option: "two_squares_limit" | "quiet_limit", label: string, min: number, max: number) => HTMLElement} */
  function limit(option, label, min, max) {
    const input = numberInput(
      rules[option],
      { min, max, placeholder: t("No limit") },
      (value) => (rules[option] = value),
    );
    return h("label", { class: "field beside" }, h("span", {}, label), input);
  }

  function rescues() {
    const input = numberInput(rules.rescues, { min: 0, max: 9 }, (value) => (rules.rescues = value ?? 0));
    return h("label", { class: "field beside" }, h("span", {}, t("Rescues for each side")), input);
  }

  function defuser() {
    const option = (/** @type {Rank} */ value) => h("option", { value, selected: value === rules.defuser });
    const select = h("select", {}, ...MOVING_RANKS.map((rank) => themed(option(rank), () => capital(name(rank)))));
    select.addEventListener("change", () => (rules.defuser = /** @type {Rank} */ (select.value)));
    const label = themed(h("span"), () => t("Who disarms {bombs}", names()));
    return h("label", { class: "field beside" }, label, select);
  }

  function army() {
    const total = h("p", { class: "muted", "aria-live": "polite" });
    const count = () =>
      fill(total, t("{count|# piece|# pieces}, of {most} at most", { count: sizeOf(rules.army), most: LARGEST_ARMY }));
    const fields = ALL_RANKS.map((rank) => {
      const bounds = { min: 0, max: LARGEST_ARMY - 1, readonly: rank === "flag" };
      const input = numberInput(rules.army[rank] ?? 0, bounds, (value) => {
        rules.army[rank] = value ?? 0;
        count();
      });
      const art = themed(h("span"), () => card({ side: "red", rank }, rules.theme));
      const label = themed(h("span"), () => capital(name(rank)));
      return h("label", { class: "field" }, art, label, input);
    });
    count();
    return [h("div", { class: "army" }, ...fields), total];
  }

  const themes = choice(t("Cards"), THEMES, rules.theme, (theme) => {
    rules.theme = theme;
    paint();
  });
  const parts = [
    themes,
    group(
      t("Moving"),
      toggle("lakes", () => t("The board has lakes")),
      toggle("scout_strike", () => capital(t("a {scout} may run and attack in one move", names()))),
      toggle("captain_double_step", () => t("A {captain} may take two steps, also round a corner", names())),
      toggle("chase_rule", () => capital(t("no endless chasing"))),
      limit("two_squares_limit", t("Turns back and forth (2 to 9)"), 2, 9),
    ),
    group(
      t("Fights"),
      toggle("attacker_wins_ties", () => capital(t("the attacker wins a tie"))),
      toggle("remember_ranks", () => capital(t("a piece stays face up after a fight"))),
      toggle("one_time_bombs", () => t("One-time {bombs}, which fall with their victim", names())),
      defuser(),
    ),
    group(
      t("Rescues"),
      h("p", { class: "muted" }, t("A piece that reaches the far row brings a captured one back.")),
      rescues(),
      toggle("rescue_bombs", () => capital(t("{bombs} can be rescued", names()))),
    ),
    group(
      t("Draws"),
      toggle("draw_if_both_stuck", () => t("A draw if neither side can move")),
      limit("quiet_limit", t("Moves without a fight until a draw"), 1, 10_000),
    ),
    group(t("Army"), ...army()),
  ];
  paint();

  async function submit() {
    checkArmy(rules);
    save(rules);
    dialog.close();
  }

  const about = t("Changes to {ruleset}, for bots and invitations. Such games cannot be rated or quick-paired.", {
    ruleset: rulesetName(ruleset.name),
  });
  const fields = parts.map((element) => ({ element }));
  const dialog = openDialog(
    t("House rules"),
    h("p", { class: "muted" }, about),
    form(fields, t("Use these rules"), submit),
  );
  holdOpen(dialog).classList.add("wide", "house-rules");
}

/** @type {(legend: string, ...fields: Node[]) => HTMLElement} */
const group = (legend, ...fields) => h("fieldset", { class: "choice" }, h("legend", {}, legend), ...fields);

/**
 * The browser refuses to submit what is out of bounds, or no whole number.
 * @param {number | null} value
 * @param {import("../ui/dom.js").Attributes} attributes
 * @param {(value: number | null) => unknown} onInput `null` for an empty field
 */
function numberInput(value, attributes, onInput) {
  const input = h("input", { type: "number", inputmode: "numeric", value, ...attributes });
  input.addEventListener("input", () => onInput(input.value ? input.valueAsNumber : null));
  return input;
}

/**
 * The server would refuse these too, but only when the form is gone.
 * @param {Rules} rules
 */
function checkArmy({ army }) {
  const size = sizeOf(army);
  if (size > LARGEST_ARMY)
    throw new Error(t("The army has {size} pieces, and at most {most} fit.", { size, most: LARGEST_ARMY }));
  if (!MOVING_RANKS.some((rank) => army[rank])) throw new Error(t("The army needs at least one piece that moves."));
}
