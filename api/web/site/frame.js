// The operator's texts around every page: the site's name, its announcement, and the way to the rest.

import { send } from "../api/http.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @import { Site } from "openapi" */

export const siteName = h("bdi", {}, "Stratego");
export const announcement = h("aside", {
  class: "announcement written",
  "aria-label": t("Announcement"),
  hidden: true,
});
export const footer = h(
  "footer",
  { class: "colophon", hidden: true },
  h("a", { href: "/about" }, t("About this server")),
);

/**
 * Without a token, since a suspended user must find the contact too.
 * @param {AbortSignal} [signal]
 */
export const readSite = (signal) => send("get", "/site", { signal }).then(showSite);

/** @param {Site} site */
export function showSite(site) {
  fill(siteName, site.name ?? "Stratego");
  fill(announcement, site.announcement).hidden = !site.announcement;
  footer.hidden = !(site.contact ?? site.terms ?? site.privacy);
  return site;
}
