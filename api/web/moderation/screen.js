// The administrators' desk. The address says which part is shown.

import { api } from "../api/client.js";
import { currentUser } from "../api/session.js";
import { siteForm } from "../site/form.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note, page } from "../ui/page.js";
import { log } from "./log.js";
import { reports } from "./reports.js";
import { userDetails } from "./user.js";
import { users } from "./users.js";

const PARTS = [
  { name: "reports", label: t("Reports"), build: reports },
  { name: "users", label: t("Users"), build: users },
  { name: "site", label: t("Site"), build: siteForm },
  { name: "log", label: t("Log"), build: log },
];

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function adminScreen(main, signal) {
  if (!currentUser() || !(await api("get", "/me", { signal })).admin)
    return main.append(page(t("Administration"), note(t("This page is for administrators."))));
  const query = new URLSearchParams(location.search);
  const user = query.get("user");
  const shown = user ? undefined : (PARTS.find(({ name }) => name === query.get("show")) ?? PARTS[0]);
  const links = PARTS.map((part) =>
    h(
      "a",
      {
        class: part === shown ? "button primary" : "button",
        href: `/admin?show=${part.name}`,
        "aria-current": part === shown && "page",
      },
      part.label,
    ),
  );
  const content = user ? await userDetails(user, signal) : [await shown?.build(signal)];
  main.append(
    page(t("Administration"), h("nav", { class: "buttons", "aria-label": t("Administration") }, ...links), ...content),
  );
}
