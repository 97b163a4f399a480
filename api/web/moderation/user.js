// One account on the administrators' desk: what it has, what can be done to it, and the reports on it.

import { api, once } from "../api/client.js";
import { serverNow } from "../api/http.js";
import { button, choice } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showSecret } from "../ui/files.js";
import { field } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note, section } from "../ui/page.js";
import { go, reload } from "../ui/router.js";
import { span } from "../ui/words.js";
import { askReason } from "./reason.js";
import { reports } from "./reports.js";
import { detailsPath, stateOf } from "./users.js";

/** @import { UserChange, UserDetails } from "openapi" */

const DAY_S = 86_400;
const LENGTHS = [
  ...[1, 7, 30].map((days) => ({ value: `${days}`, label: span(days * DAY_S) })),
  { value: "", label: t("For good") },
];

/** @type {(username: string, signal: AbortSignal) => Promise<HTMLElement[]>} */
export async function userDetails(username, signal) {
  const user = await api("get", "/admin/users/{username}", { path: { username }, signal });
  const { games, imports, stored, suspension_reason: reason } = user;
  const counts = [
    [t("Games"), games],
    [t("Imports"), imports],
    [t("Moves in imports and practice"), stored.imported_plies],
    [t("Saved setups"), stored.saved_setups],
    [t("Lines of chat"), stored.chat_lines],
  ];
  const facts = h(
    "dl",
    {},
    ...counts.map(([term, count]) => h("div", {}, h("dt", {}, `${term}`), h("dd", {}, `${count}`))),
  );
  const about = section(
    user.username,
    note(stateOf(user)),
    reason && h("p", { class: "written" }, reason),
    facts,
    actions(user),
  );
  about.classList.add("facts");
  return [about, reports(signal, user.username)];
}

/** @param {UserDetails} user */
function actions({ username, kind, suspended, imports }) {
  const path = { username };
  const change = (/** @type {UserChange} */ body) => api("patch", "/admin/users/{username}", { path, body });

  function suspend() {
    let days = "7";
    const until = () => (days ? new Date(serverNow() + Number(days) * DAY_S * 1000).toISOString() : null);
    askReason(
      t("Suspend"),
      `${username}: ${t("Its open games are resigned, and it leaves its tournaments. The user is shown your reason.")}`,
      (reason) => change({ suspended: true, suspended_until: until(), reason }).then(reload),
      [{ element: choice(t("How long"), LENGTHS, days, (chosen) => (days = chosen)) }],
    );
  }
  const reinstate = () =>
    askReason(t("Reinstate"), t("Only administrators see your reason."), (reason) =>
      change({ suspended: false, reason }).then(reload),
    );
  function rename() {
    const name = field(t("New username"), {
      name: "username",
      autocapitalize: "none",
      spellcheck: "false",
      autocomplete: "off",
    });
    /** @param {string} reason */
    const act = async (reason) =>
      go(
        detailsPath(
          await once("patch", "/admin/users/{username}", { path, body: { username: name.input.value, reason } }),
        ),
      );
    askReason(t("Rename"), t("Only administrators see your reason."), act, [name]);
  }
  async function recover() {
    const warning = t("Whoever has it can take over {name}.", { name: username });
    if (!(await confirmed(t("Recovery code"), warning, t("Get a new code")))) return;
    showSecret(t("Recovery code"), (await once("post", "/admin/users/{username}/recovery", { path })).code, warning);
  }
  const deleteImports = () =>
    askReason(t("Delete all imports"), t("They are gone for good, private ones too."), (reason) =>
      api("delete", "/admin/users/{username}/imports", { path, query: { reason } }).then(reload),
    );

  const isRegistered = kind !== "guest";
  return h(
    "div",
    { class: "buttons" },
    isRegistered && h("a", { class: "button", href: `/users/${username}` }, t("Profile")),
    button(t("Suspend"), suspend),
    suspended && button(t("Reinstate"), reinstate),
    isRegistered && button(t("Rename"), rename),
    isRegistered && button(t("Recovery code"), recover),
    imports > 0 && button(t("Delete all imports"), deleteImports, { icon: "bin" }),
  );
}
