// House rules: how a game's rules differ from those of its ruleset, as data and in words.

import { ALL_RANKS, bombsIn, labelOf, namesIn, ranksIn, sizeOf } from "../pieces/ranks.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital } from "../ui/words.js";

/** @import { Army, GameSummary, Rank, RuleOverrides, Rules, RulesetInfo } from "openapi" */

/** @type {(one: Army, other: Army) => Rank[]} */
const unequalRanks = (one, other) => ALL_RANKS.filter((rank) => (one[rank] ?? 0) !== (other[rank] ?? 0));

/** @type {(rules: Rules, usual: Rules) => (keyof Rules)[]} */
function changedOptions(rules, usual) {
  return /** @type {(keyof Rules)[]} */ (Object.keys(usual)).filter((option) =>
    option === "army" ? unequalRanks(rules.army, usual.army).length > 0 : rules[option] !== usual[option],
  );
}

/** @type {(rules: Rules, usual: Rules) => RuleOverrides} */
export const overridesOf = (rules, usual) =>
  Object.fromEntries(changedOptions(rules, usual).map((option) => [option, rules[option]]));

/**
 * A phrase for each option that differs.
 * @type {(rules: Rules, usual: Rules) => string[]}
 */
export function changesOf(rules, usual) {
  const { theme, two_squares_limit: turns, quiet_limit: quiet, rescues } = rules;
  const bombs = bombsIn(theme);
  const names = { ...namesIn(theme), defuser: labelOf(rules.defuser, theme) };
  /** @type {Record<keyof Rules, string>} */
  const phrases = {
    army: armyPhrase(rules, usual.army),
    theme: theme === "animals" ? t("animal cards") : t("military cards"),
    lakes: rules.lakes ? t("two lakes") : t("no lakes"),
    scout_strike: rules.scout_strike
      ? t("a {scout} may run and attack in one move", names)
      : t("a {scout} may not run and attack in one move", names),
    attacker_wins_ties: rules.attacker_wins_ties ? t("the attacker wins a tie") : t("equal pieces both fall"),
    two_squares_limit: turns
      ? t("back and forth for {turns} turns at most", { turns })
      : t("back and forth without a limit"),
    chase_rule: rules.chase_rule ? t("no endless chasing") : t("endless chasing is allowed"),
    remember_ranks: rules.remember_ranks
      ? t("a piece stays face up after a fight")
      : t("a piece is hidden again after a fight"),
    draw_if_both_stuck: rules.draw_if_both_stuck
      ? t("if neither side can move, it is a draw")
      : t("if neither side can move, the last mover wins"),
    quiet_limit: quiet
      ? t("a draw after {count|# move|# moves} without a fight", { count: quiet })
      : t("no draw for lack of fights"),
    one_time_bombs: rules.one_time_bombs
      ? t("one-time {bombs}", { bombs })
      : t("{bombs} stay after a fight", { bombs }),
    defuser: t("only the {defuser} disarms {bombs}", { ...names, bombs }),
    captain_double_step: rules.captain_double_step
      ? t("a {captain} may take two steps", names)
      : t("a {captain} takes one step", names),
    rescues: rescues ? t("{count|# rescue|# rescues} a side", { count: rescues }) : t("no rescues"),
    rescue_bombs: rules.rescue_bombs
      ? t("{bombs} can be rescued", { bombs })
      : t("{bombs} cannot be rescued", { bombs }),
  };
  return changedOptions(rules, usual).map((option) => phrases[option]);
}

/**
 * Names the ranks that differ, or the whole army if that is shorter.
 * @type {(rules: Rules, usual: Army) => string}
 */
function armyPhrase({ army, theme }, usual) {
  const [all, unequal] = [ranksIn(army), unequalRanks(army, usual)];
  const count = (/** @type {Rank} */ rank) =>
    army[rank] ? `${labelOf(rank, theme)}\u00a0×${army[rank]}` : t("no {piece}", { piece: labelOf(rank, theme) });
  const size = sizeOf(army);
  return all.length <= unequal.length
    ? t("{size} pieces: {ranks}", { size, ranks: all.map(count).join(", ") })
    : t("{size} pieces, with {ranks}", { size, ranks: unequal.map(count).join(", ") });
}

/**
 * `free`, which is not among the rulesets, has the classic rules.
 * @type {(game: Pick<GameSummary, "ruleset" | "rules">, rulesets: RulesetInfo[]) => string[]}
 */
export function changesIn({ ruleset, rules }, rulesets) {
  const usual = rulesets.find(({ name }) => name === (ruleset === "free" ? "classic" : ruleset));
  return usual ? changesOf(rules, usual.rules) : [];
}

/** @param {string[]} changes */
export const changesLine = (changes) => changes.length > 0 && `${t("House rules")}: ${changes.join("; ")}.`;

/** @param {string[]} changes */
export function changesNotice(changes) {
  const list = h("ul", { class: "rules" }, ...changes.map((change) => h("li", {}, capital(change))));
  const title = h("strong", {}, t("House rules"));
  return changes.length > 0 && h("section", { class: "notice", "aria-label": t("House rules") }, title, list);
}
