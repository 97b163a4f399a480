// What the organiser, an arbiter or an administrator can do to a tournament as a whole.

import { api, once } from "../../api/client.js";
import { openModeration } from "../../moderation/content.js";
import { button } from "../../ui/controls.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { h, redraw } from "../../ui/dom.js";
import { field, form } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { openSettings } from "../settings.js";
import { openDraft } from "./draft.js";
import { openBringBack, openEntries } from "./players.js";
import { openTeam } from "./team.js";

/** @import { Page, State } from "../screen.js" */

/** @param {Page} page */
export function arbiterControls(page) {
  const { path, signal, refresh } = page;
  const element = h("section", { class: "box arbiter", "aria-label": t("Arbiter"), hidden: true });

  /** @param {number} round */
  async function start(round) {
    await api("post", "/tournaments/{id}/rounds", { path, body: { round }, signal });
    await refresh({ round: null });
  }

  /** @param {number} round */
  async function takeBack(round) {
    const consequence = t("Its pairings and its games are cancelled. You then start it again.");
    if (!(await confirmed(t("Take back round {round}?", { round }), consequence, t("Take back")))) return;
    // If it were sent again, it could take back the round that another arbiter has started meanwhile.
    await once("delete", "/tournaments/{id}/rounds/{n}", { path: { ...path, n: round }, signal });
    await refresh();
  }

  function end() {
    const reason = field(t("Reason, which everybody sees"), { name: "reason", required: false });
    async function submit() {
      await api("post", "/tournaments/{id}/end", { path, body: { reason: reason.input.value.trim() || null }, signal });
      dialog.close();
      await refresh();
    }
    const consequence = h("p", {}, t("No more rounds are paired. Games under way still count."));
    const dialog = openDialog(t("End the tournament?"), consequence, form([reason], t("End it"), submit));
  }

  const change = async () =>
    openSettings(await api("get", "/tournaments/{id}", { path, signal }), signal, async (_, body) => {
      await api("patch", "/tournaments/{id}", { path, body, signal });
      await refresh();
    });

  /** @param {State} state */
  function draw({ tournament, latest, isArbiter, isOrganiser, isAdmin }) {
    const { status, system, venue, round, entry_code: code } = tournament;
    const isOn = status !== "finished";
    const mayStart = isOn && !latest?.boards.some(({ result }) => !result);
    const mayTakeBack = isOn && latest?.boards.every(({ result, game, ruled_by: by }) => !result || (!game && !by));
    const next = { round: round + 1 };
    element.hidden = !isArbiter || (!isOn && !isOrganiser);
    redraw(element, [status, system, venue, round, code, mayStart, mayTakeBack, isOrganiser], () => [
      mayStart &&
        system !== "manual" &&
        button(t("Start round {round}", next), () => start(next.round), { icon: "play", look: "primary" }),
      mayStart && system !== "round_robin" && button(t("Pair round {round} by hand", next), () => openDraft(page)),
      mayTakeBack && button(t("Take back round {round}", { round }), () => takeBack(round), { icon: "undo" }),
      isOn && venue === "table" && button(t("Enter players"), () => openEntries(page), { icon: "person" }),
      isOn && venue === "online" && button(t("Bring a player back"), () => openBringBack(page)),
      isOn && button(t("Change settings"), change, { icon: "sliders" }),
      isOrganiser && button(t("Arbiters"), () => openTeam(page)),
      isOn && button(t("End the tournament"), end),
      isAdmin && button(t("Moderate"), () => openModeration(page.state().tournament, refresh)),
      isOn && code && h("p", {}, `${t("Entry code")}: `, h("strong", {}, code)),
    ]);
  }

  return { element, draw };
}
