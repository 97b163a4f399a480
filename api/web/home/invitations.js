// Inviting somebody by name, and the notice of an invitation that has come.

import { createGame } from "../api/enter.js";
import { decline } from "../game/invitation.js";
import { changesIn, changesLine, changesNotice } from "../rules/changes.js";
import { button, checkbox } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";
import { clockName, nameOf, rulesetName, settingsOf } from "../ui/words.js";

/** @import { GameSummary, NewGame, RulesetInfo } from "openapi" */

/**
 * @param {NewGame} settings
 * @param {string[]} changes their house rules
 * @param {AbortSignal} signal
 * @param {string} [value] the name, if it is known
 */
export function openInvite(settings, changes, signal, value) {
  const name = field(t("Their username"), {
    name: "opponent.user",
    autocapitalize: "none",
    spellcheck: "false",
    autofocus: true,
    value,
  });
  const secret = checkbox(t("Private: nobody else can watch or replay it"), false);
  const invite = () => {
    const visibility = secret.input.checked ? "private" : "unlisted";
    return createGame({ ...settings, visibility, opponent: { user: name.input.value.trim() } }, signal);
  };
  const kind = [
    rulesetName(settings.ruleset ?? "classic"),
    clockName(settings.clock ?? null),
    settings.rated && t("Rated"),
  ];
  openDialog(
    t("Invite by name"),
    note(kind.filter(Boolean).join(" · ")),
    changesNotice(changes),
    form([name, secret], t("Invite"), invite),
  );
}

/**
 * The newest invitation lies over the page, where it is seen without scrolling and moves nothing.
 * @param {RulesetInfo[]} rulesets
 * @param {AbortSignal} signal
 */
export function invitationNotice(rulesets, signal) {
  const element = h("div", { class: "notice invited", role: "alert" });

  /** @param {GameSummary[]} games */
  function show(games) {
    const game = games.find(({ status, you, invited }) => status === "waiting" && invited && !you);
    redraw(element, game?.id ?? null, () => {
      if (!game) return [];
      const open = h("a", { class: "button primary", href: `/games/${game.id}` }, t("Open@verb"));
      const text = t("{name} invites you: {settings}", {
        name: nameOf(game, game.players.red ? "red" : "blue"),
        settings: settingsOf(game),
      });
      const changes = changesLine(changesIn(game, rulesets));
      return [
        h("p", {}, text),
        changes && h("p", { class: "changes" }, changes),
        h(
          "div",
          { class: "buttons" },
          open,
          button(t("Decline"), () => decline(game, signal)),
        ),
      ];
    });
  }

  return { element, show };
}
