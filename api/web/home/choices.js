// The settings for a new game, which are kept from visit to visit.

import { t } from "../ui/language.js";
import { recall, remember } from "../ui/storage.js";

/** @import { ClockChoice, Level, RuleOverrides, Rules, Ruleset, RulesetInfo } from "openapi" */
/**
 * @typedef {object} Choices
 * @property {Ruleset} ruleset
 * @property {Partial<Record<Ruleset, RuleOverrides>>} houseRules
 * @property {string} clock
 * @property {Level} level
 * @property {boolean} rated
 */

/**
 * Whom each bot suits, from the weakest up.
 * @type {Record<Level, string>}
 */
export const BOT_SUITS = {
  random: t("For trying out the rules."),
  beginner: t("For your first game."),
  novice: t("For someone who has played a few games."),
  amateur: t("For a regular player."),
  expert: t("For a club player."),
  master: t("For the strongest players."),
};
export const BOT_LEVELS = /** @type {Level[]} */ (Object.keys(BOT_SUITS));

/** @type {Partial<Record<Ruleset, string>>} */
export const DESCRIPTIONS = {
  classic: t("The boxed game: forty pieces, two lakes, and no third move back and forth."),
  animals: t("The animal memory edition: no lakes, and cards are hidden again after a fight."),
  tournament: t("Forty pieces under the International Stratego Federation's repetition rules."),
  barrage: t("A short game with eight pieces, under tournament rules."),
  duel: t("A short game with ten pieces, under tournament rules."),
  lightning: t("A fast game with twenty pieces, rescues, one-time bombs and captains that step twice."),
  ucc: t("The boxed game without a limit on moving back and forth, as UCC programs play it."),
};

/**
 * Few, since quick pairing needs two players with the same one.
 * @type {Record<string, ClockChoice | null>}
 */
export const CLOCKS = {
  none: null,
  blitz: { initial_s: 300, increment_s: 3 },
  tournament: { initial_s: 720, delay_s: 4 },
  rapid: { initial_s: 900, increment_s: 5 },
  daily: { per_move_s: 86_400 },
};

/**
 * @param {RulesetInfo[]} rulesets
 * @returns {Choices}
 */
export function recallChoices(rulesets) {
  const kept = /** @type {Partial<Choices> | null} */ (recall("choices"));
  return {
    ruleset: rulesets.find(({ name }) => name === kept?.ruleset)?.name ?? "classic",
    houseRules: kept?.houseRules ?? {},
    clock: Object.keys(CLOCKS).find((name) => name === kept?.clock) ?? "rapid",
    level: BOT_LEVELS.find((level) => level === kept?.level) ?? "novice",
    rated: kept?.rated === true,
  };
}

/**
 * The chosen ruleset, and its rules with the house rules.
 * @type {(choices: Choices, rulesets: RulesetInfo[]) => { ruleset: RulesetInfo, rules: Rules }}
 */
export function chosenRules(choices, rulesets) {
  const ruleset = rulesetNamed(choices.ruleset, rulesets);
  return { ruleset, rules: /** @type {Rules} */ ({ ...ruleset.rules, ...choices.houseRules[ruleset.name] }) };
}

/**
 * `classic`, which every server has, stands in for a name that it does not know.
 * @type {(name: string | null, rulesets: RulesetInfo[]) => RulesetInfo}
 */
export const rulesetNamed = (name, rulesets) =>
  rulesets.find((each) => each.name === name) ??
  /** @type {RulesetInfo} */ (rulesets.find((each) => each.name === "classic"));

/** @param {Choices} choices */
export const rememberChoices = (choices) => remember("choices", choices);
