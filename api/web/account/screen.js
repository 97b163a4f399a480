// The account's own page: its password, who has access, whom it has blocked, its data, and its end.

import { api } from "../api/client.js";
import { changePassword, currentUser, deleteAccount } from "../api/session.js";
import { button, checkbox } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { entry, note, page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { go } from "../ui/router.js";
import { complain, toast } from "../ui/toast.js";
import { devices, tokens } from "./access.js";
import {
  newPasswordField,
  offerRecoveryCode,
  openLogIn,
  openRegister,
  passwordField,
  RECOVERY,
  showRecoveryCode,
} from "./dialogs.js";
import { renewSubscription } from "./notifications.js";

const EXPORT_PATIENCE_MS = 600_000;

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function accountScreen(main, signal) {
  if (!currentUser())
    return main.append(page(t("Your account"), note(t("You are not logged in.")), button(t("Log in"), openLogIn)));
  const me = await api("get", "/me", { signal });
  const isGuest = me.kind === "guest";
  const links = [
    isGuest
      ? button(t("Register, and keep your games"), openRegister, { look: "primary" })
      : h("a", { class: "button", href: `/users/${me.username}` }, t("Your profile")),
    me.admin && h("a", { class: "button", href: "/admin" }, t("Administration")),
  ];
  const own = isGuest ? [] : [password(me.username), recovery()];
  main.append(
    page(
      t("Your account"),
      h("div", { class: "buttons" }, ...links),
      sealing(Boolean(me.seal_setups), signal),
      ...own,
      devices(signal),
      tokens(signal),
      blocks(signal),
      data(isGuest, signal),
    ),
  );
}

/** @type {(isOn: boolean, signal: AbortSignal) => HTMLElement} */
function sealing(isOn, signal) {
  const { element, input } = checkbox(t("Seal my setups"), isOn, async (wanted) => {
    try {
      await api("patch", "/me", { body: { seal_setups: wanted }, signal });
      toast(t("Done."));
    } catch (error) {
      input.checked = !wanted;
      complain(error);
    }
  });
  const meaning = t(
    "In games that start from now on, only you and your opponent see the ranks that stayed hidden, also after the end.",
  );
  return section(t("Sealed setups"), note(meaning), element);
}

/** @param {string} username */
function password(username) {
  const [current, next] = [passwordField(t("Present password")), newPasswordField(t("New password"), "new")];
  const change = form([current, next], t("Change the password"), async () => {
    await changePassword(username, { current: current.input.value, new: next.input.value });
    void renewSubscription();
    const why = t("Your other devices are logged out, and any recovery code that you had no longer works.");
    offerRecoveryCode(t("Your password is changed"), why, next.input.value);
    change.reset();
  });
  return section(t("Password"), change);
}

function recovery() {
  const confirmation = passwordField();
  const make = form([confirmation], t("Get a new code"), async () => {
    await showRecoveryCode(confirmation.input.value);
    make.reset();
  });
  return section(t("Recovery code"), note(RECOVERY), make);
}

/** @param {AbortSignal} signal */
function blocks(signal) {
  /** @type {(user: import("openapi").User) => HTMLElement} */
  function row({ username }) {
    const unblock = () => api("delete", "/me/blocks/{username}", { path: { username }, signal }).then(reload);
    return entry(username, null, button(t("Unblock"), unblock, { name: t("Unblock {name}", { name: username }) }));
  }
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/me/blocks", { query: { cursor }, signal }),
    row,
    t("Nobody."),
  );
  const name = field(t("Username to block"), { autocapitalize: "none", spellcheck: "false", autocomplete: "off" });
  const block = form([name], t("Block"), async () => {
    await api("put", "/me/blocks/{username}", { path: { username: name.input.value.trim() }, signal });
    block.reset();
    await reload();
  });
  return section(t("Blocked"), note(t("You cannot invite, join or be paired with each other.")), list, footer, block);
}

/** @type {(isGuest: boolean, signal: AbortSignal) => HTMLElement} */
function data(isGuest, signal) {
  const download = async () =>
    saveFile(
      await api("get", "/me/exports", { raw: true, patience: EXPORT_PATIENCE_MS, signal }),
      "stratego-games.ndjson",
    );
  function openDelete() {
    const confirmation = isGuest ? null : passwordField();
    const remove = form(confirmation ? [confirmation] : [], t("Delete for good"), async () => {
      await deleteAccount(confirmation?.input.value);
      go("/");
      toast(t("Your account is deleted."));
    });
    remove.querySelector("button")?.classList.replace("primary", "danger");
    const consequence = t(
      "Your open games are resigned. Your name, ratings, setups, chat, imports and practice against bots are removed. Your opponents keep their games against you, where you appear as a guest. This cannot be undone.",
    );
    openDialog(t("Delete your account?"), h("p", {}, consequence), remove);
  }
  const actions = [
    button(t("Download my games"), download, { icon: "download" }),
    button(t("Delete my account"), openDelete, { icon: "bin" }),
  ];
  return section(t("Your data"), h("div", { class: "buttons" }, ...actions));
}
