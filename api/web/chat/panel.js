// A chat: its lines, set phrases, a field to write in, and Mute and Report. It never takes the focus by itself.

import { onMyGames, onNotice } from "../api/my-games.js";
import { currentUser, isRegistered } from "../api/session.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Loading } from "../ui/loading.js";
import { note } from "../ui/page.js";
import { explain } from "../ui/problems.js";
import { lineRow, PHRASES } from "./lines.js";

/** @import { ChatLine } from "openapi" */

/**
 * @param {import("./places.js").Place} place
 * @param {(lines: ChatLine[]) => void} report
 * @param {AbortSignal} signal
 */
export function chatPanel(place, report, signal) {
  /** @type {ChatLine[]} */
  let lines = [];
  let isMuted = false;
  const list = h("div", { class: "lines", role: "log", "aria-label": t("Lines of the chat"), tabindex: 0 });
  const [loading, problem] = [new Loading(), h("p", { class: "problem", role: "alert" })];

  /** @param {ChatLine[]} more */
  function add(more) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
    for (const line of more.filter(({ id }) => !lines.some((known) => known.id === id))) {
      const later = lines.findIndex(({ id }) => id > line.id);
      list.insertBefore(lineRow(line, place.isSlow), list.children[later] ?? null);
      lines = lines.toSpliced(later < 0 ? lines.length : later, 0, line);
    }
    if (isAtEnd || more.at(-1)?.author.id === currentUser()?.id) list.scrollTop = list.scrollHeight;
  }

  /** @type {(cursor?: string) => Promise<void>} */
  async function load(cursor) {
    const { items, next, muted } = await place.read(cursor);
    isMuted = muted;
    fill(mute, muted ? t("Unmute") : t("Mute"));
    add(items);
    if (next) await load(next);
  }

  /**
   * Resolves with whether it was said.
   * @param {string} text
   */
  async function say(text) {
    try {
      add([await place.say(text)]);
      fill(problem);
      return true;
    } catch (error) {
      fill(problem, explain(error));
      return false;
    }
  }

  const input = h("input", {
    "aria-label": t("Write a line"),
    placeholder: t("Write a line"),
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const send = h("button", { class: "button" }, t("Send"));
  const writing = h("form", { class: "link" }, input, send);
  writing.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await say(text))) input.value ||= text;
  });
  const phrases = [...PHRASES].map(([text, label]) => button(label, () => say(text), { look: "quiet" }));
  const mute = button(t("Mute"), () => place.mute(!isMuted).then(() => load()), { look: "quiet" });
  const header = h(
    "header",
    {},
    h("h2", {}, t("Chat")),
    mute,
    button(t("Report"), () => report(lines), { look: "quiet" }),
  );

  const unread = button(t("New line in the chat"), () => list.scrollIntoView({ block: "center" }), { look: "unread" });
  unread.hidden = true;
  let isInView = true;
  new IntersectionObserver((changes) => {
    isInView = Boolean(changes.at(-1)?.isIntersecting);
    unread.hidden ||= isInView;
  }).observe(list);

  onNotice((notice) => {
    if (!notice.line || !place.has(notice)) return;
    add([notice.line]);
    if (!isInView && notice.line.author.id !== currentUser()?.id) unread.hidden = false;
  }, signal);
  // Whenever the socket has been opened anew, since lines may have come in between.
  onMyGames((_, isAnew) => isAnew && loading.run(load, { isQuiet: true }), signal);
  const means = isRegistered()
    ? [h("div", { class: "phrases" }, ...phrases), writing]
    : [note(t("Register to write here."))];
  return h(
    "section",
    { class: "chat", "aria-label": t("Chat") },
    header,
    list,
    ...means,
    problem,
    loading.element,
    unread,
  );
}
