// The dialog in which an administrator gives the reason for an action.

import { holdOpen, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";

/**
 * @param {string} title also of the button
 * @param {string} consequence
 * @param {(reason: string) => Promise<unknown>} act
 * @param {Parameters<typeof form>[0]} [fields] that the action needs
 */
export function askReason(title, consequence, act, fields = []) {
  const reason = field(t("Reason"), { name: "reason", maxlength: 500, autocomplete: "off" });
  const content = form([...fields, reason], title, () => act(reason.input.value).then(() => dialog.close()));
  /** @type {HTMLDialogElement} */
  const dialog = holdOpen(openDialog(title, note(consequence), content));
  (fields.find(({ input }) => input)?.input ?? reason.input).focus();
}
