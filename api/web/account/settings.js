// The dialog for the preferences.

import { currentUser } from "../api/session.js";
import { playSound } from "../ui/sounds.js";
import { checkbox, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { languages, locale, t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { prefer, preferences } from "../ui/preferences.js";
import { reload } from "../ui/router.js";
import { capital } from "../ui/words.js";
import { notificationSwitch } from "./notifications.js";

const NUMBERINGS = /** @type {const} */ ([
  { value: "10", label: t("Marshal 10, scout 2") },
  { value: "1", label: t("Marshal 1, scout 9") },
]);

/** @param {string} code */
const ownName = (code) => capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export function openSettings() {
  const before = preferences();
  const sounds = checkbox(t("Sounds"), before.sounds, (isOn) => {
    prefer({ sounds: isOn });
    playSound("move");
  });
  const numbering = choice(t("Numbers on the pieces"), [...NUMBERINGS], before.marshal, (marshal) =>
    prefer({ marshal }),
  );
  const account = currentUser() && h("a", { class: "button", href: "/account" }, t("Your account"));
  const confirming = checkbox(t("Confirm each move"), before.confirmsMoves, (confirmsMoves) =>
    prefer({ confirmsMoves }),
  );
  const [language, loading] = [h("div"), new Loading()];
  const load = async () => {
    const options = (await languages()).map((value) => ({ value, label: ownName(value) }));
    const chosen = new Intl.Locale(locale).language;
    fill(
      language,
      choice(t("Language"), options, chosen, (language) => prefer({ language })),
    );
  };
  void loading.run(load);
  const switches = [confirming, sounds, notificationSwitch()].map(({ element }) => element);
  const dialog = openDialog(t("Settings"), language, loading.element, numbering, ...switches, account);
  dialog.addEventListener("close", () => {
    if (preferences().language !== before.language) location.reload();
    else if (preferences().marshal !== before.marshal) reload();
  });
}
