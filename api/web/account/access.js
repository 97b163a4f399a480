// What can reach the account from outside this page: apps, programs, and the devices that are notified.

import { api, once } from "../api/client.js";
import { serverNow } from "../api/http.js";
import { button, checkbox, choice } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showSecret } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { entry, note, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { dayOf } from "../ui/words.js";
import { notificationSwitch, ownSubscription, switchOff } from "./notifications.js";
import { SCOPES } from "./scopes.js";

/** @import { ProgramToken, PushSubscription, Scope } from "openapi" */

const DAY_MS = 24 * 60 * 60 * 1000;
const LIVES = [
  { value: "30", label: t("After 30 days") },
  { value: "365", label: t("After a year") },
  { value: "", label: t("Never") },
];

/** @param {ProgramToken} token */
function detailsOf({ app, scopes, last_used_at: used, expires_at: end }) {
  // The day is in UTC. Read as a moment, it would be the day before in the west.
  const use = used ? t("last used {day}", { day: dayOf(used.replace(/T.*/, "T12:00")) }) : t("no use known");
  const names = scopes.map((scope) => SCOPES[scope].name).join(", ");
  return [app, names, use, end && t("until {day}", { day: dayOf(end) })].filter(Boolean).join(" · ");
}

/** @param {AbortSignal} signal */
export function tokens(signal) {
  /** @param {ProgramToken} token */
  function row(token) {
    const { id, name } = token;
    const revoke = async () => {
      if (!(await confirmed(t("Revoke {name}?", { name }), t("The program that uses it stops working."), t("Revoke"))))
        return;
      await api("delete", "/me/tokens/{id}", { path: { id }, signal });
      await reload();
    };
    return entry(name, detailsOf(token), button(t("Revoke"), revoke, { name: t("Revoke {name}", { name }) }));
  }
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/me/tokens", { query: { cursor }, signal }),
    row,
    t("You have none."),
  );
  const about = note(
    t("Each can act as you within its scopes, until it expires or you revoke it. A new password does not end it."),
  );
  return section(t("Apps and tokens"), about, list, footer, newToken(reload));
}

/** @param {() => unknown} onMade */
function newToken(onMade) {
  const name = field(t("Name of a new token"), { name: "name", maxlength: 64, autocomplete: "off" });
  const boxes = Object.entries(SCOPES).map(([scope, { meaning }]) => {
    const box = checkbox(meaning, scope === "read" || scope === "play");
    box.input.disabled = scope === "read";
    return { scope: /** @type {Scope} */ (scope), ...box };
  });
  let days = "";
  const life = { element: choice(t("It expires"), LIVES, days, (chosen) => (days = chosen)) };
  return form([name, ...boxes, life], t("Make a token"), async () => {
    const scopes = boxes.filter(({ input }) => input.checked).map(({ scope }) => scope);
    const end = days ? new Date(serverNow() + Number(days) * DAY_MS).toISOString() : null;
    const body = { name: name.input.value, scopes, expires_at: end };
    const { token } = await once("post", "/me/tokens", { body }).finally(onMade);
    name.input.value = "";
    showSecret(t("The new token"), token, t("Give it to your program."));
  });
}

/** @param {AbortSignal} signal */
export function devices(signal) {
  /** @param {PushSubscription} subscription */
  function row({ id, host, created_at }) {
    const isOwn = id === ownSubscription();
    async function remove() {
      if (isOwn) own.input.checked = false;
      await (isOwn ? switchOff() : api("delete", "/me/push/{id}", { path: { id }, signal }));
      await reload();
    }
    const name = isOwn ? t("This device") : host;
    return entry(name, dayOf(created_at), button(t("Remove"), remove, { name: t("Remove {name}", { name }) }));
  }
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/me/push", { query: { cursor }, signal }),
    row,
    t("No device is notified."),
  );
  const own = notificationSwitch(reload);
  const about = note(t("Of invitations, your turn and tournament rounds, also while this page is closed."));
  return section(t("Notifications"), about, own.element, list, footer);
}
