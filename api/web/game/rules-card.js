// The rules of one game, short enough to read during it.

import { card } from "../pieces/card.js";
import { countsDown, fullName, labelOf, namesIn, ranksIn } from "../pieces/ranks.js";
import { changesNotice } from "../rules/changes.js";
import { openDialog } from "../ui/dialog.js";
import { h, icon } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital } from "../ui/words.js";

/** @import { Rules } from "openapi" */

/**
 * @param {Rules} rules
 * @param {string[]} changes how they differ from the ruleset's
 */
export function openRules(rules, changes) {
  const marks = [
    h("span", {}, h("i", { class: "has-moved" }), t("has moved")),
    rules.remember_ranks && h("span", {}, h("i", { class: "exposed" }, icon("eye")), t("known to the opponent")),
  ];
  openDialog(
    t("How to play"),
    changesNotice(changes),
    armyList(rules),
    h("ul", { class: "rules" }, ...sentences(rules).map((sentence) => sentence && h("li", {}, sentence))),
    h("p", { class: "legend muted" }, ...marks),
    rules.remember_ranks && h("p", { class: "muted" }, t("In play, tap a face-down enemy to mark it with your guess.")),
    h("p", { class: "muted keys" }, t("Keys: arrows walk the board, Enter picks and places, Escape lets go.")),
  ).classList.add("wide");
}

/** @param {Rules} rules */
export function armyList({ theme, army }) {
  const ranks = ranksIn(army).map((rank) =>
    h("li", {}, card({ side: "red", rank }, theme), capital(labelOf(rank, theme)), h("small", {}, `×${army[rank]}`)),
  );
  return h("ul", { class: "army", "aria-label": t("The army, strongest first") }, ...ranks);
}

/** @param {Rules} rules */
function sentences(rules) {
  const { theme, army } = rules;
  const names = { ...namesIn(theme, fullName), defuser: fullName(rules.defuser, theme).replace(" (", "\u00a0(") };
  const hasDefuser = Boolean(army[rules.defuser]);
  return [
    t("Capture the {flag} to win, or leave your opponent without a move.", names),
    rules.lakes
      ? t("Move one piece a turn, one square, never diagonally or into a lake.")
      : t("Move one piece a turn, one square, never diagonally."),
    [
      countsDown(theme)
        ? t("Move onto an enemy to fight. The lower number wins.")
        : t("Move onto an enemy to fight. The higher number wins."),
      rules.attacker_wins_ties ? t("The attacker wins a tie.") : t("Equal pieces both fall."),
    ].join(" "),
    !rules.remember_ranks && t("After a fight the winner is turned face down again. Remember it!"),
    !!army.scout &&
      (rules.scout_strike
        ? t("The {scout} runs any distance in a straight line, and may attack at the end.", names)
        : t("The {scout} runs any distance in a straight line, but attacks only from next door.", names)),
    !!army.captain &&
      rules.captain_double_step &&
      t(
        "The {captain} may take two steps, straight on or round a corner, past an empty square. The second may attack.",
        names,
      ),
    !!army.bomb &&
      [
        hasDefuser
          ? t("The {bomb} stops every attacker but the {defuser}.", names)
          : t("The {bomb} stops every attacker.", names),
        rules.one_time_bombs ? t("It falls with its victim.") : "",
      ].join(" "),
    !!army.spy && !!army.marshal && t("The {spy} beats the {marshal}, but only by attacking.", names),
    army.bomb ? t("The {bomb} and the {flag} never move.", names) : t("The {flag} never moves.", names),
    rules.rescues > 0 &&
      [
        t("A piece that reaches the far row may rescue: put a captured piece on an empty square of your four rows."),
        t("Each piece can do so once, and each side has {count|# rescue|# rescues}.", { count: rules.rescues }),
        army.scout ? t("The {scout} cannot rescue.", names) : "",
        army.bomb && !rules.rescue_bombs ? t("The {bomb} cannot be rescued.", names) : "",
      ].join(" "),
    !!rules.two_squares_limit &&
      t("A piece may go back and forth for {turns} turns in a row at most.", { turns: rules.two_squares_limit }),
    rules.chase_rule && t("You may not chase a piece round and round."),
    !!rules.quiet_limit &&
      t("{count|# move without a fight is|# moves without a fight are} a draw.", { count: rules.quiet_limit }),
  ];
}
