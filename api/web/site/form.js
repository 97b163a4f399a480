// The form in which an administrator writes the site's texts.

import { api } from "../api/client.js";
import { field, form, textArea } from "../ui/form.js";
import { t } from "../ui/language.js";
import { section } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { readSite, showSite } from "./frame.js";

/** @param {AbortSignal} signal */
export async function siteForm(signal) {
  const site = await readSite(signal);
  const fields = [
    field(t("Name"), { name: "name", required: false, maxlength: 80, value: site.name }),
    field(t("Contact"), { name: "contact", required: false, maxlength: 200, value: site.contact }),
    textArea(t("Announcement"), { name: "announcement", rows: 2, maxlength: 1000 }, site.announcement ?? ""),
    textArea(t("Terms of use"), { name: "terms", rows: 6, maxlength: 25_000 }, site.terms ?? ""),
    textArea(t("Privacy"), { name: "privacy", rows: 6, maxlength: 25_000 }, site.privacy ?? ""),
  ];
  async function save() {
    const body = Object.fromEntries(fields.map(({ input }) => [input.name, input.value]));
    showSite(await api("put", "/admin/site", { body, signal }));
    toast(t("Done."));
  }
  return section(t("Site"), form(fields, t("Save"), save));
}
