// The list of tournaments.

import { api, newKey } from "../api/client.js";
import { isRegistered } from "../api/session.js";
import { button, choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note, page } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { go } from "../ui/router.js";
import { unbroken } from "../ui/words.js";
import { offerAccount } from "./entry.js";
import { pathOf } from "./escort.js";
import { openSettings } from "./settings.js";
import { formatOf, progressOf } from "./words.js";

/** @import { Tournament } from "openapi" */

const FILTERS = /** @type {const} */ ([
  { value: "all", label: t("All") },
  { value: "open", label: t("Open") },
  { value: "running", label: t("Running") },
  { value: "finished", label: t("Finished") },
  { value: "mine", label: t("Mine") },
]);

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function tournamentsScreen(main, signal) {
  const filters = FILTERS.filter(({ value }) => value !== "mine" || isRegistered());
  const asked = new URLSearchParams(location.search).get("show");
  const shown = filters.find(({ value }) => value === asked)?.value ?? "all";
  const filter = shown === "mine" ? { mine: true } : { status: shown === "all" ? undefined : shown };
  const load = (/** @type {string | undefined} */ cursor) =>
    api("get", "/tournaments", { query: { ...filter, cursor }, signal });

  const create = () =>
    openSettings(null, signal, async (body) =>
      go(pathOf(await api("post", "/tournaments", { body, key: newKey(), signal }))),
    );
  const list = h("ul", { class: "games" });
  main.append(
    page(
      t("Tournaments"),
      note(t("Online or at tables, for people and programs. Organising, and playing online, need an account.")),
      button(t("New tournament"), isRegistered() ? create : offerAccount, { look: "primary" }),
      choice(t("Show"), filters, shown, (chosen) => go(`/tournaments?show=${chosen}`)),
      h("div", { class: "box" }, list, paged(list, load, row, t("There are none here yet.")).footer),
    ),
  );
}

/** @param {Tournament} tournament */
function row(tournament) {
  const about = h(
    "span",
    { class: "player" },
    h("bdi", {}, tournament.name),
    h("small", {}, unbroken(formatOf(tournament))),
  );
  const isMine = tournament.entry === "playing" && tournament.status !== "finished";
  const badge = h("span", { class: isMine ? "badge due" : "badge" }, progressOf(tournament));
  return h("li", {}, h("a", { href: pathOf(tournament) }, about, badge));
}
