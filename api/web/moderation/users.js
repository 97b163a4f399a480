// Finding accounts, for administrators.

import { api } from "../api/client.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/form.js";
import { t } from "../ui/language.js";
import { section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { dayOf, momentOf } from "../ui/words.js";

/** @import { ModeratedUser } from "openapi" */

/** @param {{ username: string }} user */
export const detailsPath = ({ username }) => `/admin?user=${encodeURIComponent(username)}`;

/** @param {{ username: string }} user */
export const detailsLink = (user) => h("a", { href: detailsPath(user) }, user.username);

/** @param {ModeratedUser} user */
export function stateOf({ created_at: created, kind, admin, suspended, suspended_until: until }) {
  return [
    t("Since {day}", { day: dayOf(created) }),
    kind === "bot" && t("A program runs this account."),
    admin && t("Administrator"),
    suspended && (until ? t("Suspended until {time}", { time: momentOf(until) }) : t("Suspended")),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {AbortSignal} signal */
export function users(signal) {
  const plain = { autocapitalize: "none", spellcheck: "false", autocomplete: "off" };
  const prefix = field(t("Name begins with"), { type: "search", required: false, ...plain });
  const suspended = checkbox(t("Suspended only"), false, () => reload());
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) =>
      api("get", "/admin/users", {
        query: { prefix: prefix.input.value, suspended: suspended.input.checked, cursor },
        signal,
      }),
    (user) => h("li", {}, h("div", { class: "player" }, detailsLink(user), h("small", {}, stateOf(user)))),
    t("Nobody."),
  );
  prefix.input.addEventListener("input", reload);
  return section(t("Users"), prefix.element, suspended.element, list, footer);
}
