// The dialog for the preferences.

import { currentUser } from "../api/session.js";
import { askToNotify, playSound } from "../ui/alerts.js";
import { checkbox, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { languages, locale, t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { prefer, preferences } from "../ui/preferences.js";
import { reload } from "../ui/router.js";
import { capital } from "../ui/words.js";

const NUMBERINGS = /** @type {const} */ ([
  { value: "10", label: t("Marshal 10, scout 2") },
  { value: "1", label: t("Marshal 1, scout 9") },
]);

/** @param {string} code */
const ownName = (code) => capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export function openSettings() {
  const before = preferences();
  const problem = h("p", { class: "problem", role: "alert" });
  const sounds = checkbox(t("Sounds"), before.sounds, (isOn) => {
    prefer({ sounds: isOn });
    playSound("move");
  });
  const notifications = checkbox(t("Notify me when it is my turn"), before.notifications, async (isOn) => {
    const obstacle = isOn ? await askToNotify() : null;
    notifications.input.checked = isOn && !obstacle;
    prefer({ notifications: notifications.input.checked });
    fill(problem, obstacle);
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
  const switches = [confirming, sounds, notifications].map(({ element }) => element);
  const dialog = openDialog(t("Settings"), language, loading.element, numbering, ...switches, problem, account);
  dialog.addEventListener("close", () => {
    if (preferences().language !== before.language) location.reload();
    else if (preferences().marshal !== before.marshal) reload();
  });
}
