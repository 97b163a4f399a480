// Reporting somebody to the administrators.

import { once } from "../api/client.js";
import { ensureUser } from "../api/session.js";
import { choice } from "../ui/controls.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { form, textArea } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";
import { toast } from "../ui/toast.js";

/** @import { ReportReason } from "openapi" */

/** @type {Record<ReportReason, string>} */
export const REASONS = {
  abuse: t("Abuse or spam"),
  cheating: t("Cheating"),
  stalling: t("Stalling"),
  other: t("Something else"),
};

/**
 * @param {string[]} names of those whom it can be on; none for an import, whose importer is not shown
 * @param {{ game?: string, tournament?: string }} about
 */
export function openReport(names, about = {}) {
  let [user, reason] = [names[0], /** @type {ReportReason} */ ("abuse")];
  const reasons = Object.entries(REASONS).map(([value, label]) => ({
    value: /** @type {ReportReason} */ (value),
    label,
  }));
  const people = names.map((name) => ({ value: name, label: name }));
  const who =
    names.length > 1 ? [{ element: choice(t("Player"), people, user ?? "", (chosen) => (user = chosen)) }] : [];
  const text = textArea(t("What has happened?"), { name: "text", rows: 3, maxlength: 2000 });
  async function submit() {
    await ensureUser();
    await once("post", "/reports", { body: { user, reason, text: text.input.value.trim() || null, ...about } });
    dialog.close();
    toast(t("Thank you. An administrator will look at it."));
  }
  const fields = [...who, { element: choice(t("Reason"), reasons, reason, (chosen) => (reason = chosen)) }, text];
  const privacy = note(t("Only administrators read it, with any chat that you can see here."));
  const title = user && names.length === 1 ? t("Report {name}", { name: user }) : t("Report");
  const dialog = holdOpen(openDialog(title, privacy, form(fields, t("Send the report"), submit)));
}
