// Registering, logging in and recovering. Each changes the user, which closes the dialog and redraws the screen.

import { once } from "../api/client.js";
import { currentUser, logIn, recover, register } from "../api/session.js";
import { footer } from "../site/frame.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showSecret } from "../ui/files.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";

export const RECOVERY = t(
  "This server keeps no e-mail address. If you forget your password, only a recovery code lets you back in.",
);

/** @param {string} [placeholder] */
const usernameField = (placeholder) =>
  field(t("Username"), {
    name: "username",
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    autofocus: true,
    placeholder,
  });

export const passwordField = (label = t("Password")) =>
  field(label, { type: "password", autocomplete: "current-password" });

/** @param {string} label */
export const newPasswordField = (label, name = "password") =>
  field(label, { name, type: "password", autocomplete: "new-password", placeholder: t("At least 8 characters") });

export function openRegister() {
  const [username, password] = [usernameField(t("3 to 32 letters, digits, _ or -")), newPasswordField(t("Password"))];
  const submit = async () => {
    await register({ username: username.input.value, password: password.input.value });
    offerRecoveryCode(t("Welcome"), RECOVERY, password.input.value);
  };
  const pitch = note(t("An account keeps your games, works on any device and lets you play rated games."));
  const about = !footer.hidden && h("a", { href: "/about", target: "_blank" }, t("About this server"));
  openDialog(t("Register"), pitch, form([username, password], t("Register"), submit), about);
}

/** @type {(title: string, why: string, password: string) => void} */
export function offerRecoveryCode(title, why, password) {
  const offer = form([], t("Get a recovery code"), () => showRecoveryCode(password).then(() => dialog.close()));
  const later = button(t("Later"), () => dialog.close(), { look: "quiet" });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, note(why), offer, later);
}

/** @param {string} password */
export async function showRecoveryCode(password) {
  const { code } = await once("post", "/me/recovery", { body: { password } });
  showSecret(t("Your recovery code"), code, t("Keep it somewhere safe. It works once, and replaces any earlier code."));
}

export function openLogIn() {
  const [username, password] = [usernameField(), passwordField()];
  const submit = () => logIn({ username: username.input.value, password: password.input.value });
  const warning =
    currentUser() && note(t("Games that you began as a guest stay with the guest. Register instead to keep them."));
  const forgot = button(t("Forgot password"), () => (dialog.close(), openRecover(username.input.value)), {
    look: "quiet",
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("Log in"), warning, form([username, password], t("Log in"), submit), forgot);
}

/** @param {string} typedName */
function openRecover(typedName) {
  const [username, password] = [usernameField(), newPasswordField(t("New password"))];
  username.input.value = typedName;
  const code = field(t("Recovery code"), { autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  const submit = async () => {
    await recover({ username: username.input.value, code: code.input.value.trim(), password: password.input.value });
    // The old code is spent.
    await showRecoveryCode(password.input.value);
  };
  const help = note(t("Without a code, ask an administrator of this server for one."));
  openDialog(t("Forgot password"), form([username, code, password], t("Set the password"), submit), help);
}
