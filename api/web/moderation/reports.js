// The reports on the administrators' desk.

import { api } from "../api/client.js";
import { lineRow } from "../chat/lines.js";
import { button, choice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note, section } from "../ui/page.js";
import { paged } from "../ui/paged.js";
import { momentOf } from "../ui/words.js";
import { REASONS } from "./report.js";
import { detailsLink } from "./users.js";

/** @import { Report, ReportChange, ReportStatus } from "openapi" */

/** @type {{ value: ReportStatus, label: string }[]} */
const STATUSES = [
  { value: "open", label: t("Open@report") },
  { value: "closed", label: t("Closed") },
];

/**
 * @param {AbortSignal} signal
 * @param {string} [user] for all the reports on one account
 */
export function reports(signal, user) {
  /** @type {ReportStatus | undefined} */
  let status = user ? undefined : "open";
  const list = h("ul", { class: "reports" });
  const { footer, reload } = paged(
    list,
    (cursor) => api("get", "/admin/reports", { query: { status: status && [status], user, cursor }, signal }),
    (report) => card(report, signal),
    t("There are none."),
  );
  const filter = status && choice(t("Show"), STATUSES, status, (chosen) => ((status = chosen), reload()));
  return section(t("Reports"), filter, list, footer);
}

/**
 * It changes in place, so that the list stays where it is.
 * @type {(report: Report, signal: AbortSignal) => HTMLElement}
 */
function card(report, signal) {
  const { id, user, reporter, game, tournament, chat, closed_by: closer, closed_at: closed } = report;
  /** @param {ReportChange} body */
  const change = async (body) =>
    element.replaceWith(card(await api("patch", "/admin/reports/{id}", { path: { id }, body, signal }), signal));
  const words = field(t("Note"), {
    name: "note",
    required: false,
    maxlength: 500,
    autocomplete: "off",
    value: report.note,
  });
  const handling =
    closer && closed
      ? [
          note(`${t("Closed")}: ${closer.username}, ${momentOf(closed)}`),
          report.note && h("p", { class: "written" }, report.note),
          button(t("Reopen"), () => change({ status: "open" })),
        ]
      : [form([words], t("Close the report"), () => change({ status: "closed", note: words.input.value }))];
  /** @type {HTMLElement} */
  const element = h(
    "li",
    { class: "stack" },
    h("h3", {}, `${REASONS[report.reason]}: `, detailsLink(user)),
    h("p", { class: "muted" }, `${momentOf(report.created_at)} · ${t("by")} `, detailsLink(reporter)),
    report.text && h("p", { class: "written" }, report.text),
    chat.length > 0 &&
      h(
        "div",
        { class: "lines", role: "group", "aria-label": t("Chat"), tabindex: 0 },
        ...chat.map((line) => lineRow(line, true)),
      ),
    h(
      "div",
      { class: "buttons" },
      game && h("a", { class: "button", href: `/games/${game}` }, t("To the game")),
      tournament && h("a", { class: "button", href: `/tournaments/${tournament}` }, t("To the tournament")),
    ),
    ...handling,
  );
  return element;
}
