// What administrators have done.

import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { momentOf } from "../ui/words.js";
import { detailsLink } from "./users.js";

/** @import { AdminLogEntry } from "openapi" */

/** @type {Record<string, string>} */
const DEEDS = {
  suspend: t("suspended"),
  unsuspend: t("reinstated"),
  rename: t("renamed"),
  recover: t("made a recovery code for"),
  grant: t("made an administrator of"),
  revoke: t("took the administrator's rights from"),
  change_import: t("changed an import of"),
  delete_import: t("deleted an import of"),
  delete_imports: t("deleted all imports of"),
  close_report: t("closed a report on"),
  reopen_report: t("reopened a report on"),
  annotate_report: t("annotated a report on"),
};
/** @type {Record<string, string>} */
const IN_TOURNAMENTS = {
  change_tournament: t("changed a tournament of"),
  end_tournament: t("ended a tournament of"),
  remove_reasons: t("removed the reasons from a tournament of"),
  add_arbiter: t("named an arbiter in a tournament of"),
  remove_player: t("removed a player from a tournament of"),
  set_result: t("set a result in a tournament of"),
};

/** @param {AdminLogEntry} entry */
function row({ at, admin, action, user, subject, reason }) {
  const deed = DEEDS[action];
  const words =
    action === "change_site"
      ? [t("changed the site's texts")]
      : [
          deed ??
            h(
              "a",
              { href: subject && `/tournaments/${subject}` },
              IN_TOURNAMENTS[action] ?? t("acted in a tournament of"),
            ),
          " ",
          detailsLink({ username: user }),
        ];
  const detail = [momentOf(at), reason].filter(Boolean).join(" · ");
  return h("li", {}, h("div", { class: "player" }, h("span", {}, `${admin}: `, ...words), h("small", {}, detail)));
}

/** @param {AbortSignal} signal */
export function log(signal) {
  const list = h("ul", { class: "saved" });
  const { footer } = paged(
    list,
    (cursor) => api("get", "/admin/log", { query: { cursor }, signal }),
    row,
    t("Nothing has been done yet."),
  );
  return section(t("Log"), list, footer);
}
