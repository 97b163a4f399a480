// The account's own page: its password, its tokens, whom it has blocked, its data, and its end.

import { api, once } from "../api/client.js";
import { currentUser, logIn, logOut } from "../api/session.js";
import { button } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { saveFile, showSecret } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { entry, note, page, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { go } from "../ui/router.js";
import { toast } from "../ui/toast.js";
import { dayOf } from "../ui/words.js";
import {
  newPasswordField,
  offerRecoveryCode,
  openLogIn,
  openRegister,
  passwordField,
  RECOVERY,
  showRecoveryCode,
} from "./dialogs.js";

const EXPORT_PATIENCE_MS = 600_000;

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function accountScreen(main, signal) {
  if (!currentUser())
    return main.append(page("Your account", note("You are not logged in."), button("Log in", openLogIn)));
  const me = await api("get", "/me", { signal });
  const isGuest = me.kind === "guest";
  const links = [
    isGuest
      ? button("Register, and keep your games", openRegister, { look: "primary" })
      : h("a", { class: "button", href: `/users/${me.username}` }, "Your profile"),
    me.admin && h("a", { class: "button", href: "/admin" }, "Administration"),
  ];
  const own = isGuest ? [] : [password(me.username), recovery()];
  main.append(
    page(
      "Your account",
      h("div", { class: "buttons" }, ...links),
      ...own,
      tokens(signal),
      blocks(signal),
      data(isGuest, signal),
    ),
  );
}

/** @param {string} username */
function password(username) {
  const [current, next] = [passwordField("Present password"), newPasswordField("New password")];
  const change = form([current, next], "Change the password", async () => {
    await once("put", "/me/password", { body: { current: current.input.value, new: next.input.value } });
    // The change has ended this session too.
    await logIn({ username, password: next.input.value });
    const why = "Your other devices are logged out, and any recovery code that you had no longer works.";
    offerRecoveryCode("Your password is changed", why, next.input.value);
    change.reset();
  });
  return section("Password", change);
}

function recovery() {
  const confirmation = passwordField();
  const make = form([confirmation], "Get a new code", async () => {
    await showRecoveryCode(confirmation.input.value);
    make.reset();
  });
  return section("Recovery code", note(RECOVERY), make);
}

/** @param {AbortSignal} signal */
function tokens(signal) {
  /** @param {import("openapi").ProgramToken} token */
  function row({ id, name, created_at }) {
    const revoke = async () => {
      if (!(await confirmed(`Revoke ${name}?`, "The program that uses it stops working.", "Revoke"))) return;
      await api("delete", "/me/tokens/{id}", { path: { id }, signal });
      await reload();
    };
    return entry(name, dayOf(created_at), button("Revoke", revoke, { name: `Revoke ${name}` }));
  }
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/me/tokens", { query: { cursor }, signal }),
    row,
    "You have none.",
  );
  const name = field("Name of a new token", { maxlength: 64, autocomplete: "off" });
  const make = form([name], "Make a token", async () => {
    const { token } = await once("post", "/me/tokens", { body: { name: name.input.value } });
    make.reset();
    showSecret("The new token", token, "Give it to your program.");
    await reload();
  });
  return section(
    "Tokens for programs",
    note("A token lets a program play as you, until you revoke it."),
    list,
    footer,
    make,
  );
}

/** @param {AbortSignal} signal */
function blocks(signal) {
  /** @type {(user: import("openapi").User) => HTMLElement} */
  function row({ username }) {
    const unblock = () => api("delete", "/me/blocks/{username}", { path: { username }, signal }).then(reload);
    return entry(username, null, button("Unblock", unblock, { name: `Unblock ${username}` }));
  }
  const list = h("ul", { class: "saved" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/me/blocks", { query: { cursor }, signal }),
    row,
    "Nobody.",
  );
  const name = field("Username to block", { autocapitalize: "none", spellcheck: "false", autocomplete: "off" });
  const block = form([name], "Block", async () => {
    await api("put", "/me/blocks/{username}", { path: { username: name.input.value.trim() }, signal });
    block.reset();
    await reload();
  });
  return section("Blocked", note("You cannot invite, join or be paired with each other."), list, footer, block);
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
    const remove = form(confirmation ? [confirmation] : [], "Delete for good", async () => {
      await once("post", "/me/delete", { body: { password: confirmation?.input.value } });
      await logOut();
      go("/");
      toast("Your account is deleted.");
    });
    remove.querySelector("button")?.classList.replace("primary", "danger");
    const consequence =
      "Your open games are resigned. Your name, ratings, setups, imports and practice against bots are removed. Your opponents keep their games against you, where you appear as a guest. This cannot be undone.";
    openDialog("Delete your account?", h("p", {}, consequence), remove);
  }
  const actions = [
    button("Download my games", download, { icon: "download" }),
    button("Delete my account", openDelete, { icon: "bin" }),
  ];
  return section("Your data", h("div", { class: "buttons" }, ...actions));
}
