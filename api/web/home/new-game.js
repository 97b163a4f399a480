// Choosing a ruleset, house rules and a clock, and then an opponent.

import { createGame, seekGame } from "../api/enter.js";
import { isRegistered } from "../api/session.js";
import { openRules } from "../game/rules-card.js";
import { card } from "../pieces/card.js";
import { changesLine, changesOf, overridesOf } from "../rules/changes.js";
import { openHouseRules } from "../rules/form.js";
import { button, choice } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { clockName, LEVELS, rulesetName, unbroken } from "../ui/words.js";
import { BOT_LEVELS, BOT_SUITS, chosenRules, CLOCKS, DESCRIPTIONS, recallChoices, rememberChoices } from "./choices.js";
import { openInvite } from "./invitations.js";

/** @import { Rank, Rules, Ruleset, RulesetInfo } from "openapi" */
/** @import { Choices } from "./choices.js" */

/** @type {Partial<Record<Ruleset, Rank>>} */
const EMBLEMS = {
  animals: "captain",
  tournament: "major",
  barrage: "bomb",
  duel: "captain",
  lightning: "scout",
  ucc: "miner",
};

/**
 * @param {RulesetInfo[]} rulesets
 * @param {(ruleset: RulesetInfo) => void} onRuleset
 * @param {AbortSignal} signal
 */
export function newGame(rulesets, onRuleset, signal) {
  let choices = recallChoices(rulesets);
  const description = h("p", { class: "description" });
  const changed = h("p", { class: "changes", "aria-live": "polite" });
  const suits = h("p", { class: "suits", "aria-live": "polite" });
  const edit = button(t("House rules"), () => openHouseRules(chosen().ruleset, chosen().rules, setRules), {
    icon: "sliders",
  });
  const reset = button(
    t("Reset"),
    () => {
      setRules(chosen().ruleset.rules);
      edit.focus();
    },
    { icon: "undo", name: t("Reset the house rules") },
  );
  const rated = h("input", { type: "checkbox" });
  const ratedNote = h("small");
  rated.addEventListener("change", () => choose({ rated: rated.checked }));

  /** @param {Partial<Choices>} change */
  function choose(change) {
    choices = { ...choices, ...change };
    rememberChoices(choices);
    draw();
  }

  function chosen() {
    const { ruleset, rules } = chosenRules(choices, rulesets);
    return { ruleset, rules, changes: changesOf(rules, ruleset.rules) };
  }

  /** @param {Rules} rules */
  function setRules(rules) {
    choose({ houseRules: { ...choices.houseRules, [choices.ruleset]: overridesOf(rules, chosen().ruleset.rules) } });
  }

  function draw() {
    const { ruleset, rules, changes } = chosen();
    const needs = !isRegistered() ? t("needs an account") : !CLOCKS[choices.clock] && t("needs a clock");
    const lack = changes.length > 0 ? t("not with house rules") : needs;
    rated.disabled = Boolean(lack);
    rated.checked = choices.rated && !lack;
    fill(ratedNote, lack && `(${lack})`);
    fill(
      description,
      DESCRIPTIONS[ruleset.name],
      " ",
      button(t("How to play"), () => openRules(rules, changes), { look: "text" }),
    );
    redraw(changed, changes, () => [changesLine(changes)]);
    redraw(suits, choices.level, () => [BOT_SUITS[choices.level]]);
    reset.hidden = changes.length === 0;
    onRuleset(ruleset);
  }

  const usual = () => ({ ruleset: choices.ruleset, clock: CLOCKS[choices.clock] });
  const settings = () => ({ ...usual(), rules: choices.houseRules[choices.ruleset] });
  async function playBot() {
    const reason = t("Games against the built-in bots are never rated.");
    if (rated.checked && !(await confirmed(t("Play unrated?"), reason, t("Play unrated"), "primary"))) return;
    await createGame({ ...settings(), opponent: { bot: choices.level } }, signal);
  }
  const withPerson = () => /** @type {const} */ ({ ...settings(), side: "random", rated: rated.checked });
  const invite = () => createGame({ ...withPerson(), visibility: "unlisted" }, signal);
  async function pair() {
    const reason = t("Quick pairing plays {ruleset} as it is. For house rules, invite somebody.", {
      ruleset: rulesetName(choices.ruleset),
    });
    const isChanged = chosen().changes.length > 0;
    if (isChanged && !(await confirmed(t("Pair without house rules?"), reason, t("Pair without"), "primary"))) return;
    await seekGame({ ...usual(), rated: rated.checked, opponents: "people" }, signal);
  }
  const inviteByName = () => openInvite(withPerson(), chosen().changes, signal);

  const rulesetOptions = rulesets.map(({ name, rules }) => {
    const art = card({ side: "red", rank: EMBLEMS[name] ?? "marshal" }, rules.theme);
    return { value: name, label: rulesetName(name), art };
  });
  const clocks = Object.entries(CLOCKS).map(([value, clock]) => ({ value, label: unbroken(clockName(clock)) }));
  const levels = BOT_LEVELS.map((value) => ({ value, label: LEVELS[value] }));
  draw();
  return h(
    "section",
    { class: "box new-game", "aria-label": t("New game") },
    choice(t("Ruleset"), rulesetOptions, choices.ruleset, (ruleset) => choose({ ruleset })),
    description,
    h("div", {}, h("div", { class: "buttons" }, edit, reset), changed),
    choice(t("Clock"), clocks, choices.clock, (clock) => choose({ clock })),
    h(
      "div",
      { class: "opponents" },
      h(
        "div",
        { class: "stack" },
        button(t("Play a bot"), playBot, { icon: "bot", look: "primary large" }),
        choice(t("Bot"), levels, choices.level, (level) => choose({ level })),
        suits,
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "buttons" },
          button(t("Invite a friend"), invite, { icon: "link", look: "large" }),
          button(t("Invite by name"), inviteByName, { icon: "person", look: "large" }),
          button(t("Quick pairing"), pair, { icon: "swords", look: "large" }),
        ),
        h("label", { class: "check" }, rated, t("Rated"), ratedNote),
      ),
    ),
  );
}
