// A player's page: ratings, games, and the score against whoever is looking.

import { api } from "../api/client.js";
import { currentUser } from "../api/session.js";
import { CLOCKS, recallChoices } from "../home/choices.js";
import { gameRow } from "../home/games.js";
import { openInvite } from "../home/invitations.js";
import { openReport } from "../moderation/report.js";
import { detailsPath } from "../moderation/users.js";
import { button, checkbox, choice } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { note, page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { toast } from "../ui/toast.js";
import { ratingName, rulesetName } from "../ui/words.js";
import { ratingChart } from "./chart.js";

/** @import { Profile, Rating, Ruleset, RulesetInfo } from "openapi" */

const CHARTED_GAMES = 200;
const RESULTS = /** @type {const} */ ([
  { value: "", label: t("All") },
  { value: "won", label: t("Won") },
  { value: "lost", label: t("Lost") },
  { value: "drawn", label: t("Drawn") },
]);

/** @type {(main: HTMLElement, username: string, signal: AbortSignal) => Promise<void>} */
export async function profileScreen(main, username, signal) {
  const [profile, { items: rulesets }, me] = await Promise.all([
    api("get", "/users/{username}", { path: { username }, signal }),
    api("get", "/rulesets", { signal }),
    currentUser() && api("get", "/me", { signal }),
  ]);
  const rival = me && me.id !== profile.id ? me.username : undefined;
  const ratings = rulesets.flatMap(({ name }) =>
    profile.ratings[name] ? [rating(profile, name, profile.ratings[name], signal)] : [],
  );
  main.append(
    page(
      profile.username,
      profile.kind === "bot" && note(t("A program runs this account.")),
      rival && (await score(rival, profile.username, signal)),
      !profile.active && note(t("This account is suspended or deleted.")),
      profile.active && me?.id !== profile.id && (await actions(profile, rulesets, signal)),
      me?.admin && profile.kind !== "builtin" && h("a", { href: detailsPath(profile) }, t("Administration")),
      section(t("Ratings"), ...ratings, ratings.length === 0 && note(t("No rated games yet."))),
      games(profile, rulesets, rival, signal),
    ),
  );
}

/** @type {(username: string, opponent: string, signal: AbortSignal) => Promise<HTMLElement>} */
async function score(username, opponent, signal) {
  const { wins, draws, losses } = await api("get", "/users/{username}/against/{opponent}", {
    path: { username, opponent },
    signal,
  });
  const text = t("In public games against {opponent} you have won {wins}, drawn {draws} and lost {losses}.", {
    opponent,
    wins,
    draws,
    losses,
  });
  return h("p", {}, wins + draws + losses > 0 ? text : t("You have played no public game against each other."));
}

/** @type {(profile: Profile, signal: AbortSignal, cursor?: string) => Promise<boolean>} */
async function isBlocked(profile, signal, cursor) {
  const { items, next } = await api("get", "/me/blocks", { query: { limit: 200, cursor }, signal });
  return items.some(({ id }) => id === profile.id) || (next !== null && isBlocked(profile, signal, next));
}

/** @type {(profile: Profile, rulesets: RulesetInfo[], signal: AbortSignal) => Promise<HTMLElement>} */
async function actions(profile, rulesets, signal) {
  const [{ username }, { ruleset, clock }] = [profile, recallChoices(rulesets)];
  const [element, request] = [h("div", { class: "buttons" }), { path: { username }, signal }];
  const invite = () => openInvite({ ruleset, clock: CLOCKS[clock], side: "random" }, [], signal, username);
  async function block() {
    const consequence = t("You cannot invite, join or be paired with each other.");
    if (!(await confirmed(t("Block {name}?", { name: username }), consequence, t("Block")))) return;
    await api("put", "/me/blocks/{username}", request);
    toast(t("{name} is blocked.", { name: username }));
    draw(true);
  }
  const unblock = () => api("delete", "/me/blocks/{username}", request).then(() => draw(false));
  const report = button(t("Report"), () => openReport([username]));
  /** @type {(blocked: boolean) => HTMLElement} */
  const draw = (blocked) =>
    blocked
      ? fill(element, button(t("Unblock"), unblock), report)
      : fill(
          element,
          button(t("Invite"), invite, { look: "primary", icon: "swords" }),
          currentUser() && button(t("Block"), block),
          report,
        );
  return draw(currentUser() !== null && (await isBlocked(profile, signal)));
}

/** @type {(profile: Profile, ruleset: Ruleset, rating: Rating, signal: AbortSignal) => HTMLElement} */
function rating({ username }, ruleset, rating, signal) {
  const [chart, loading] = [h("div"), new Loading()];
  void loading.run(async () => {
    const request = { path: { username, ruleset }, query: { limit: CHARTED_GAMES }, signal };
    fill(chart, ratingChart((await api("get", "/users/{username}/ratings/{ruleset}", request)).items));
  });
  const place = rating.rank
    ? h("a", { href: `/leaderboard?ruleset=${ruleset}` }, t("number {rank}", { rank: rating.rank }))
    : null;
  const played = ` · ${t("{count|# game|# games}", { count: rating.wins + rating.draws + rating.losses })}${place ? " · " : ""}`;
  return h(
    "div",
    {},
    h("p", {}, h("b", {}, `${rulesetName(ruleset)} ${ratingName(rating)}`), played, place),
    loading.element,
    chart,
  );
}

/** @type {(profile: Profile, rulesets: RulesetInfo[], rival: string | undefined, signal: AbortSignal) => HTMLElement} */
function games({ username: player }, rulesets, rival, signal) {
  /** @type {{ ruleset?: Ruleset, result?: "won" | "lost" | "drawn", rated?: boolean, opponent?: string }} */
  let filter = {};
  const list = h("ul", { class: "games" });
  const load = (/** @type {string | undefined} */ cursor) =>
    api("get", "/games", { query: { player, aborted: false, limit: 20, cursor, ...filter }, signal });
  const { footer, reload } = paged(list, load, (game) => gameRow(game, rulesets), t("No such public games."));
  /** @param {typeof filter} change */
  function narrow(change) {
    filter = { ...filter, ...change };
    void reload();
  }
  /** @type {{ value: Ruleset | "", label: string }[]} */
  const options = [
    { value: "", label: t("All") },
    ...rulesets.map(({ name }) => ({ value: name, label: rulesetName(name) })),
  ];
  return section(
    t("Games"),
    choice(t("Ruleset"), options, "", (ruleset) => narrow({ ruleset: ruleset || undefined })),
    choice(t("Result"), [...RESULTS], "", (result) => narrow({ result: result || undefined })),
    h(
      "div",
      { class: "buttons" },
      checkbox(t("Rated only"), false, (isOn) => narrow({ rated: isOn || undefined })).element,
      rival && checkbox(t("Against me"), false, (isOn) => narrow({ opponent: isOn ? rival : undefined })).element,
    ),
    list,
    footer,
  );
}
