// The best players of a ruleset.

import { api } from "../api/client.js";
import { currentUser } from "../api/session.js";
import { choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note, page } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { go } from "../ui/router.js";
import { ratingName, rulesetName } from "../ui/words.js";
import { userLink } from "./names.js";

/** @import { RatedUser } from "openapi" */

export const NOBODY = t("No rated games yet. Win one and take first place.");
const KINDS = /** @type {const} */ ([
  { value: "", label: t("Everybody") },
  { value: "user", label: t("People") },
  { value: "bot", label: t("Programs") },
]);

/** @param {HTMLElement} body */
export function leaderTable(body) {
  const head = h(
    "tr",
    {},
    ...["#", t("Player"), t("Rating"), t("W–D–L")].map((title) => h("th", { scope: "col" }, title)),
  );
  return h("table", { class: "leaders" }, h("thead", {}, head), body);
}

/** @type {(user: RatedUser, index: number) => HTMLElement} */
export function leaderRow(user, index) {
  const { id, kind, wins, draws, losses } = user;
  const cells = [
    [`${index + 1}`],
    [userLink(user), kind === "bot" && ` ${t("(bot)")}`],
    [ratingName(user)],
    [`${wins}–${draws}–${losses}`],
  ];
  return h("tr", { "aria-current": id === currentUser()?.id && "true" }, ...cells.map((cell) => h("td", {}, ...cell)));
}

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function leaderboardScreen(main, signal) {
  const [asked, me] = [new URLSearchParams(location.search), currentUser()];
  const [{ items: rulesets }, profile] = await Promise.all([
    api("get", "/rulesets", { signal }),
    me && me.kind !== "guest"
      ? api("get", "/users/{username}", { path: await api("get", "/me", { signal }), signal })
      : null,
  ]);
  const ruleset = rulesets.find(({ name }) => name === asked.get("ruleset"))?.name ?? "classic";
  const kind = KINDS.find(({ value }) => value === asked.get("kind"))?.value ?? "";
  /** @param {Record<string, string>} change */
  const show = (change) => go(`/leaderboard?${new URLSearchParams({ ruleset, ...(kind && { kind }), ...change })}`);

  const own = profile?.ratings[ruleset];
  const place = own?.rank
    ? t("Rated {rating}, you are number {rank} of all.", { rating: ratingName(own), rank: own.rank })
    : t("Play a rated game to get a place.");
  const body = h("tbody");
  const load = (/** @type {string | undefined} */ cursor) =>
    api("get", "/leaderboard", { query: { ruleset, kind: kind || undefined, cursor }, signal });
  const options = rulesets.map(({ name }) => ({ value: name, label: rulesetName(name) }));
  main.append(
    page(
      t("Leaderboard"),
      choice(t("Ruleset"), options, ruleset, (chosen) => show({ ruleset: chosen })),
      choice(t("Players"), [...KINDS], kind, (chosen) => show({ kind: chosen })),
      h("p", {}, place),
      h("div", { class: "box" }, leaderTable(body), paged(body, load, leaderRow, NOBODY).footer),
      note(t("A rating with ? is provisional. It ranks after those that enough games have settled.")),
    ),
  );
}
