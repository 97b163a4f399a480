// Where people put their pieces: everybody, one player, or the user.

import { api } from "../api/client.js";
import { currentUser } from "../api/session.js";
import { rulesetNamed } from "../home/choices.js";
import { ranksIn } from "../pieces/ranks.js";
import { choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note, page } from "../ui/page.js";
import { go } from "../ui/router.js";
import { rulesetName } from "../ui/words.js";
import { heatMap, rankChoice, withCoordinates } from "./heat-map.js";

/** @import { Rank } from "openapi" */

const WHOSE = /** @type {const} */ ([
  { value: "all", label: t("Everybody") },
  { value: "player", label: t("One player") },
  { value: "imported", label: t("A name in imports") },
  { value: "me", label: t("Me") },
]);
const NOTHING = { setups: 0, squares: {} };

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function explorerScreen(main, signal) {
  const asked = new URLSearchParams(location.search);
  const { items: rulesets } = await api("get", "/rulesets", { signal });
  const { name: ruleset, rules } = rulesetNamed(asked.get("ruleset"), rulesets);
  const player = asked.get("player") ?? "";
  const whose = WHOSE.find(({ value }) => value === asked.get("whose"))?.value ?? (player ? "player" : "all");

  function load() {
    if (whose === "me")
      return currentUser() ? api("get", "/me/explorer/setups", { query: { ruleset }, signal }) : NOTHING;
    if (whose === "all") return api("get", "/explorer/setups", { query: { ruleset }, signal });
    const source = whose === "imported" ? whose : undefined;
    return player ? api("get", "/explorer/setups", { query: { ruleset, player, source }, signal }) : NOTHING;
  }
  const statistics = await load();

  /** @param {Record<string, string>} change */
  function address(change) {
    for (const [name, value] of Object.entries(change)) asked.set(name, value);
    return `/explorer?${asked}`;
  }
  const map = h("div");
  /** @param {Rank} rank */
  function show(rank) {
    fill(map, withCoordinates(heatMap(statistics, rank)));
    history.replaceState(null, "", address({ rank }));
  }
  const rank = ranksIn(rules.army).find((rank) => rank === asked.get("rank")) ?? "flag";
  fill(map, withCoordinates(heatMap(statistics, rank)));
  const named = field(t("Name"), { value: player, autocomplete: "off", autocapitalize: "none" });
  const options = rulesets.map(({ name }) => ({ value: name, label: rulesetName(name) }));
  const setups = statistics.setups ? t("{count|# setup|# setups}", { count: statistics.setups }) : t("No setups yet");
  const source =
    whose === "me"
      ? t("{setups} from your games, private ones too.", { setups })
      : t("{setups} from public games and imports.", { setups });
  main.append(
    page(
      t("Setup explorer"),
      choice(t("Ruleset"), options, ruleset, (name) => go(address({ ruleset: name }))),
      choice(t("Whose setups"), [...WHOSE], whose, (value) => go(address({ whose: value }))),
      (whose === "player" || whose === "imported") &&
        form([named], t("Show"), async () => go(address({ player: named.input.value.trim() }))),
      h("p", { role: "status" }, source),
      map,
      rankChoice(rules, rank, show),
      note(
        t(
          "The front row is at the top. Each square shows how many of the setups have this piece there, and below that how they scored.",
        ),
      ),
    ),
  );
}
