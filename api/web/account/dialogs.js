// Registering, logging in and recovering. Each changes the user, which closes the dialog and redraws the screen.

import { once } from "../api/client.js";
import { currentUser, logIn, recover, register } from "../api/session.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { showSecret } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { note } from "../ui/page.js";

export const RECOVERY =
  "This server keeps no e-mail address. If you forget your password, only a recovery code lets you back in.";

/** @param {string} [placeholder] */
const usernameField = (placeholder) =>
  field("Username", {
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    autofocus: true,
    placeholder,
  });

export const passwordField = (label = "Password") =>
  field(label, { type: "password", autocomplete: "current-password" });

/** @param {string} label */
export const newPasswordField = (label) =>
  field(label, { type: "password", autocomplete: "new-password", placeholder: "At least 8 characters" });

export function openRegister() {
  const [username, password] = [usernameField("3 to 32 letters, digits, _ or -"), newPasswordField("Password")];
  const submit = async () => {
    await register({ username: username.input.value, password: password.input.value });
    offerRecoveryCode("Welcome", RECOVERY, password.input.value);
  };
  const pitch = note("An account keeps your games, works on any device and lets you play rated games.");
  openDialog("Register", pitch, form([username, password], "Register", submit));
}

/** @type {(title: string, why: string, password: string) => void} */
export function offerRecoveryCode(title, why, password) {
  const offer = form([], "Get a recovery code", () => showRecoveryCode(password).then(() => dialog.close()));
  const later = button("Later", () => dialog.close(), { look: "quiet" });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, note(why), offer, later);
}

/** @param {string} password */
export async function showRecoveryCode(password) {
  const { code } = await once("post", "/me/recovery", { body: { password } });
  showSecret("Your recovery code", code, "Keep it somewhere safe. It works once, and replaces any earlier code.");
}

export function openLogIn() {
  const [username, password] = [usernameField(), passwordField()];
  const submit = () => logIn({ username: username.input.value, password: password.input.value });
  const warning =
    currentUser() && note("Games that you began as a guest stay with the guest. Register instead to keep them.");
  const forgot = button("Forgot password", () => (dialog.close(), openRecover()), { look: "quiet" });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("Log in", warning, form([username, password], "Log in", submit), forgot);
}

function openRecover() {
  const [username, password] = [usernameField(), newPasswordField("New password")];
  const code = field("Recovery code", { autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  const submit = async () => {
    await recover({ username: username.input.value, code: code.input.value.trim(), password: password.input.value });
    // The old code is spent.
    await showRecoveryCode(password.input.value);
  };
  const help = note("Without a code, ask an administrator of this server for one.");
  openDialog("Forgot password", form([username, code, password], "Set the password", submit), help);
}
