// The visitor's own part in a tournament: joining, their board, checking in and withdrawing.

import { openLogIn, openRegister } from "../account/dialogs.js";
import { api, once } from "../api/client.js";
import { serverNow } from "../api/http.js";
import { currentUser, isRegistered } from "../api/session.js";
import { button, copyLink } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { momentOf, RESULTS, sideName } from "../ui/words.js";

/** @import { Board, Round, Side, Tournament } from "openapi" */
/** @import { Page, State } from "./screen.js" */

const PRESENCE_MS = 5 * 60_000;

/** @param {Page} page */
export function ownPart(page) {
  const element = h("div", { class: "own" });
  const checkIn = () =>
    api("post", "/tournaments/{id}/check-in", { path: page.path, signal: page.signal }).then(() => page.refresh());

  /** @param {State} state */
  function draw(state) {
    const { tournament } = state;
    const { entry, joinable, status } = tournament;
    const part = partOf(state);
    const copy = () => copyLink(location.origin + location.pathname);
    redraw(element, [part, entry, joinable, status], () => [
      part && h("p", {}, part.text),
      part?.game && h("a", { class: "button primary large", href: `/games/${part.game}` }, t("Go to my game")),
      part?.mayCheckIn && button(t("Check in"), checkIn, { look: "primary large" }),
      joinable && (!entry || entry === "withdrawn") && button(t("Join"), () => join(page), { look: "primary large" }),
      entry === "playing" && status !== "finished" && button(t("Withdraw"), () => withdraw(page), { look: "quiet" }),
      button(t("Link"), copy, { icon: "link", look: "quiet", name: t("Copy link") }),
    ]);
  }

  return { element, draw };
}

/** @param {Page} page */
async function join({ path, signal, refresh, state }) {
  if (!isRegistered()) return offerAccount();
  const { needs_entry_code: needsCode, entry_code: known } = state().tournament;
  if (!needsCode || known) {
    await api("post", "/tournaments/{id}/join", { path, body: { entry_code: known }, signal });
    return refresh();
  }
  const plain = { autocapitalize: "none", spellcheck: "false", autocomplete: "off" };
  const code = field(t("Entry code"), { name: "entry_code", ...plain });
  async function enter() {
    await once("post", "/tournaments/{id}/join", { path, body: { entry_code: code.input.value.trim() }, signal });
    dialog.close();
    await refresh();
  }
  const dialog = openDialog(t("Join"), h("p", {}, t("The organiser has the code.")), form([code], t("Join"), enter));
  code.input.focus();
}

export function offerAccount() {
  const register = button(t("Register"), () => (dialog.close(), openRegister()), { look: "primary" });
  const logIn = button(t("Log in"), () => (dialog.close(), openLogIn()));
  const why = h("p", {}, t("Tournaments need an account. Registering takes a name and a password, and nothing else."));
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("You need an account"), why, h("div", { class: "buttons" }, register, logIn));
}

/** @param {Page} page */
async function withdraw({ path, signal, refresh, state }) {
  const { status, system, joinable } = state().tournament;
  const cost = [
    system === "round_robin"
      ? t("You forfeit your remaining games. If you have played fewer than half, none of yours count.")
      : t("You are not paired again, and score nothing in the rounds that you miss."),
    t("A game under way goes on."),
    joinable ? t("You can join again until half the rounds are paired.") : t("Only an arbiter can bring you back."),
  ];
  if (status !== "open" && !(await confirmed(t("Withdraw?"), cost.join(" "), t("Withdraw")))) return;
  await api("post", "/tournaments/{id}/withdraw", { path, signal });
  await refresh();
}

/** @type {(state: State) => { text: string, game?: string | null, mayCheckIn?: boolean } | null} */
function partOf({ tournament, latest }) {
  const { entry, status, venue } = tournament;
  const me = currentUser()?.id;
  const mine = me && latest?.boards.find(({ red, blue }) => red.id === me || blue.id === me);
  if (latest && mine && (!mine.result || entry === "playing")) {
    const [side, opponent] =
      mine.red.id === me ? /** @type {const} */ (["red", "blue"]) : /** @type {const} */ (["blue", "red"]);
    const name = mine[opponent].username;
    const text = t("Board {board}: you are {side} against {name}.", { board: mine.board, side: sideName(side), name });
    if (mine.result) return { text: `${text} ${RESULTS[mine.result]}.` };
    if (mine.game || venue === "table" || status === "finished") return { text, game: mine.game };
    const meeting = meetingOf(latest, mine, side, opponent);
    return { ...meeting, text: `${text} ${meeting.text}` };
  }
  if (entry === "removed") return { text: t("An arbiter has removed you.") };
  if (entry === "withdrawn") return { text: t("You are withdrawn.") };
  if (!entry || status === "finished") return null;
  return { text: latest ? t("You have no opponent in this round.") : promiseOf(tournament) };
}

/** @param {Tournament} tournament */
const promiseOf = ({ venue, window_s: window }) =>
  venue === "table" || window ? t("You are in.") : t("You are in. Keep this site open: it takes you to your game.");

/** @type {(round: Round, board: Board, side: Side, opponent: Side) => { text: string, mayCheckIn?: boolean }} */
function meetingOf({ closes_at: closes }, board, side, opponent) {
  /** @param {Side} whose */
  function thereUntil(whose) {
    const until = Date.parse(board.checked_in_at[whose] ?? "") + PRESENCE_MS;
    return until > serverNow() && momentOf(new Date(until).toISOString());
  }
  if (closes && Date.parse(closes) <= serverNow())
    return { text: t("The round has closed. An arbiter will decide your board.") };
  const [own, theirs] = [thereUntil(side), thereUntil(opponent)];
  if (own)
    return { text: t("You are checked in until {time}. The game begins when your opponent checks in.", { time: own }) };
  if (theirs) return { text: t("Your opponent is here, and waits until {time}.", { time: theirs }), mayCheckIn: true };
  const closing = closes ? ` ${t("The round closes {time}.", { time: momentOf(closes) })}` : "";
  return { text: t("Agree on a time, and both check in then.") + closing, mayCheckIn: true };
}
