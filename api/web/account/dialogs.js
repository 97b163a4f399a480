// Registering and logging in. Either changes the user, which closes the dialog and redraws the screen.

import { currentUser, logIn, register } from "../api/session.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";

/** @import { Credentials } from "openapi" */

export function openRegister() {
  const note = "An account keeps your games, works on any device and lets you play rated games.";
  ask("Register", note, "new-password", register);
}

export function openLogIn() {
  const note = currentUser() && "Games that you began as a guest stay with the guest. Register instead to keep them.";
  ask("Log in", note, "current-password", logIn);
}

/**
 * @param {string} title
 * @param {string | null} note
 * @param {"new-password" | "current-password"} autocomplete
 * @param {(credentials: Credentials) => Promise<void>} submit
 */
function ask(title, note, autocomplete, submit) {
  const isNew = autocomplete === "new-password";
  const username = field("Username", {
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    autofocus: true,
    placeholder: isNew && "3 to 32 letters, digits, _ or -",
  });
  const password = field("Password", { type: "password", autocomplete, placeholder: isNew && "At least 8 characters" });
  const action = () => submit({ username: username.input.value, password: password.input.value });
  openDialog(title, note && h("p", { class: "muted" }, note), form([username, password], title, action));
}
