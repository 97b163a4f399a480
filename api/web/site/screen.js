// Who runs this server, and on what terms.

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note, page, section } from "../ui/page.js";
import { readSite } from "./frame.js";

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function aboutScreen(main, signal) {
  const { name, contact, terms, privacy } = await readSite(signal);
  /** @type {(title: string, text: string | null) => HTMLElement[]} */
  const part = (title, text) => (text ? [section(title, h("p", { class: "written" }, text))] : []);
  const parts = [...part(t("Contact"), contact), ...part(t("Terms of use"), terms), ...part(t("Privacy"), privacy)];
  main.append(page(name ?? t("About this server"), ...parts, parts.length === 0 && note(t("Nothing yet."))));
}
