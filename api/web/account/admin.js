// For administrators: acting on an account, and the log of who has.

import { api, once } from "../api/client.js";
import { choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showSecret } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { locale, t } from "../ui/language.js";
import { entry, note, page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { toast } from "../ui/toast.js";

/** @typedef {typeof ACTIONS[number]["value"]} Action */

const ACTIONS = /** @type {const} */ ([
  { value: "suspend", label: t("Suspend") },
  { value: "reinstate", label: t("Reinstate") },
  { value: "rename", label: t("Rename") },
  { value: "recover", label: t("Recovery code") },
]);

/** @type {Record<string, string>} */
const DEEDS = {
  suspend: t("suspended"),
  unsuspend: t("reinstated"),
  rename: t("renamed"),
  recover: t("made a recovery code for"),
};

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function adminScreen(main, signal) {
  if (!(await api("get", "/me", { signal })).admin)
    return main.append(page(t("Administration"), note(t("This page is for administrators."))));
  const plain = { autocapitalize: "none", spellcheck: "false", autocomplete: "off" };
  const [name, newName, reason] = [
    field(t("Username"), plain),
    field(t("New username"), { name: "username", ...plain }),
    field(t("Reason"), { name: "reason" }),
  ];
  /** @type {Action} */
  let action = "suspend";

  /** @param {Action} chosen */
  function choose(chosen) {
    action = chosen;
    newName.element.hidden = newName.input.disabled = action !== "rename";
    reason.element.hidden = reason.input.disabled = action === "recover";
  }

  async function act() {
    const path = { username: name.input.value.trim() };
    if (action === "recover") {
      const { code } = await once("post", "/admin/users/{username}/recovery", { path });
      showSecret(t("Recovery code"), code, t("Whoever has it can take over {name}.", { name: path.username }));
    } else {
      const change = action === "rename" ? { username: newName.input.value } : { suspended: action === "suspend" };
      await once("patch", "/admin/users/{username}", { path, body: { ...change, reason: reason.input.value } });
      toast(t("Done."));
    }
  }

  const list = h("ul", { class: "saved log" });
  const log = paged(
    list,
    (cursor) => api("get", "/admin/log", { query: { cursor }, signal }),
    (it) =>
      entry(
        `${it.admin}: ${DEEDS[it.action] ?? it.action} ${it.user}`,
        [new Date(it.at).toLocaleString(locale), it.reason].filter(Boolean).join(" · "),
      ),
    t("Nothing has been done yet."),
  );
  choose(action);
  const actions = { element: choice(t("Action"), [...ACTIONS], action, choose) };
  main.append(
    page(
      t("Administration"),
      section(
        t("An account"),
        form([actions, name, newName, reason], t("Apply"), () => act().finally(log.reload)),
      ),
      section(t("Log"), list, log.footer),
    ),
  );
}
