// What each theme calls a rank, and the number that it prints on it.

import { t } from "../ui/language.js";
import { preferences } from "../ui/preferences.js";

/** @import { Army, Fight, Rank, Rescue, Side, Theme } from "openapi" */

/**
 * Strongest first. `strength` is the classic number, and `symbol` stands for the rank in a saved setup.
 * @type {Record<Rank, { strength: number, symbol: string, military: string, animals: string }>}
 */
export const RANKS = {
  marshal: { strength: 10, symbol: "M", military: t("marshal"), animals: t("elephant") },
  general: { strength: 9, symbol: "9", military: t("general"), animals: t("grizzly") },
  colonel: { strength: 8, symbol: "8", military: t("colonel"), animals: t("rhino") },
  major: { strength: 7, symbol: "7", military: t("major"), animals: t("gorilla") },
  captain: { strength: 6, symbol: "6", military: t("captain"), animals: t("lion") },
  lieutenant: { strength: 5, symbol: "5", military: t("lieutenant"), animals: t("tiger") },
  sergeant: { strength: 4, symbol: "4", military: t("sergeant"), animals: t("wolf") },
  miner: { strength: 3, symbol: "3", military: t("miner"), animals: t("fox") },
  scout: { strength: 2, symbol: "2", military: t("scout"), animals: t("rabbit") },
  spy: { strength: 1, symbol: "S", military: t("spy"), animals: t("mouse") },
  bomb: { strength: 0, symbol: "B", military: t("bomb"), animals: t("trap") },
  flag: { strength: 0, symbol: "F", military: t("flag"), animals: t("apple") },
};

export const ALL_RANKS = /** @type {Rank[]} */ (Object.keys(RANKS));
export const MOVING_RANKS = ALL_RANKS.filter((rank) => RANKS[rank].strength > 0);

/** @param {string} symbol */
export const rankOfSymbol = (symbol) => ALL_RANKS.find((rank) => RANKS[rank].symbol === symbol);

/** @type {readonly Side[]} */
export const SIDES = ["red", "blue"];

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "red" ? "blue" : "red");

/** @param {Army} army */
export const ranksIn = (army) => ALL_RANKS.filter((rank) => army[rank]);

/** @param {Army} army */
export const sizeOf = (army) => ALL_RANKS.reduce((size, rank) => size + (army[rank] ?? 0), 0);

/** @type {(rank: Rank | null, theme: Theme) => string} */
export const labelOf = (rank, theme) => (rank ? RANKS[rank][theme] : t("hidden piece"));

/**
 * Whether 1 is the strongest. The animals are always numbered so.
 * @param {Theme} theme
 */
export const countsDown = (theme) => theme === "animals" || preferences().marshal === "1";

/** @type {(rank: Rank, theme: Theme) => string | null} */
export function numberOf(rank, theme) {
  const { strength } = RANKS[rank];
  if (strength === 0) return null;
  if (!countsDown(theme)) return String(strength);
  return rank === "spy" && theme !== "animals" ? "S" : String(11 - strength);
}

/** @type {(rank: Rank, theme: Theme) => string} */
export const shortLabel = (rank, theme) => numberOf(rank, theme) ?? labelOf(rank, theme).charAt(0).toUpperCase();

/** @type {(rank: Rank | null, theme: Theme) => string} */
export function fullName(rank, theme) {
  const number = rank && numberOf(rank, theme);
  return labelOf(rank, theme) + (number ? ` (${number})` : "");
}

/** @type {(fight: Fight, theme: Theme) => string} */
export function fightStory({ attacker, defender, outcome }, theme) {
  const names = { attacker: labelOf(attacker, theme), defender: labelOf(defender, theme) };
  if (outcome === "both_lose" && defender === "bomb") return t("{defender} stops {attacker}, and is used up", names);
  if (outcome === "both_lose") return t("{attacker} meets {defender}: both fall", names);
  if (outcome === "defender_wins")
    return defender === "bomb" ? t("{defender} stops {attacker}", names) : t("{defender} beats {attacker}", names);
  if (defender === "flag") return t("{attacker} captures the {defender}", names);
  return defender === "bomb" ? t("{attacker} disarms {defender}", names) : t("{attacker} beats {defender}", names);
}

/** @type {(rescue: Rescue, theme: Theme) => string} */
export const rescueStory = ({ rank, square }, theme) =>
  t("{piece} rescued to {square}", { piece: labelOf(rank, theme), square });

/**
 * The names of the ranks that rules speak of. In every language a text has to suit both themes.
 * @param {Theme} theme
 */
export const namesIn = (theme, name = labelOf) =>
  Object.fromEntries(ALL_RANKS.map((rank) => [rank, name(rank, theme).replace(" (", "\u00a0(")]));

/** @param {Theme} theme */
export const bombsIn = (theme) => (theme === "animals" ? t("traps") : t("bombs"));
