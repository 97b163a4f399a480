// The top of a tournament's page: where it stands, the countdown, and the visitor's own part in it.

import { openLogIn } from "../account/dialogs.js";
import { api, once } from "../api/client.js";
import { serverNow } from "../api/http.js";
import { currentUser, isRegistered } from "../api/session.js";
import { reading } from "../game/clock.js";
import { userLink } from "../players/names.js";
import { button, copyLink } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { fill, h, redraw } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { sideName, unbroken } from "../ui/words.js";
import { formatOf, progressOf, RESULTS } from "./words.js";

/** @import { Tournament } from "openapi" */
/** @import { Page, State } from "./screen.js" */

const TICK_MS = 250;

/** @param {Page} page */
export function banner({ path, signal, refresh }) {
  const [title, status] = [h("header"), h("p", { class: "headline", role: "status" })];
  const [countdown, own] = [h("p", { class: "countdown", role: "timer" }), h("div", { class: "own" })];
  /** @type {string | null} */
  let startsAt = null;

  function tick() {
    const text = startsAt && reading(Math.max(0, Math.ceil((Date.parse(startsAt) - serverNow()) / 1000)));
    redraw(countdown, text, () => [text]);
  }
  const ticker = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));

  /** @param {Tournament} tournament */
  async function join({ needs_entry_code: needsCode, entry_code: known }) {
    if (!isRegistered()) return openLogIn();
    if (!needsCode || known) {
      await api("post", "/tournaments/{id}/join", { path, body: { entry_code: known }, signal });
      return refresh();
    }
    const code = field(t("Entry code"), {
      name: "entry_code",
      autocapitalize: "none",
      spellcheck: "false",
      autocomplete: "off",
    });
    async function enter() {
      await once("post", "/tournaments/{id}/join", { path, body: { entry_code: code.input.value.trim() }, signal });
      dialog.close();
      await refresh();
    }
    const dialog = openDialog(t("Join"), h("p", {}, t("The organiser has the code.")), form([code], t("Join"), enter));
    code.input.focus();
  }

  /** @param {Tournament} tournament */
  async function withdraw({ status }) {
    const consequence = t("You are not paired again. A game under way goes on.");
    if (status !== "open" && !(await confirmed(t("Withdraw?"), consequence, t("Withdraw")))) return;
    await api("post", "/tournaments/{id}/withdraw", { path, signal });
    await refresh();
  }

  /** @param {State} state */
  function draw(state) {
    const { tournament } = state;
    const { name, organiser, entry, joinable } = tournament;
    const [format, headline, part] = [unbroken(formatOf(tournament)), headlineOf(state), partOf(state)];
    redraw(title, [name, format, organiser], () => [
      h("h1", {}, h("bdi", {}, name)),
      h("p", { class: "muted" }, format, ` · ${t("by")} `, userLink(organiser)),
    ]);
    if (status.textContent !== headline) fill(status, headline);
    startsAt = tournament.next_round_at;
    tick();
    redraw(own, [part, entry, joinable, tournament.status, tournament.needs_entry_code, tournament.entry_code], () => [
      part && h("p", {}, part.text),
      part?.game && h("a", { class: "button primary large", href: `/games/${part.game}` }, t("Go to my game")),
      joinable &&
        (!entry || entry === "withdrawn") &&
        button(t("Join"), () => join(tournament), { look: "primary large" }),
      entry === "playing" &&
        tournament.status !== "finished" &&
        button(t("Withdraw"), () => withdraw(tournament), { look: "quiet" }),
      button(t("Link"), () => copyLink(location.origin + location.pathname), {
        icon: "link",
        look: "quiet",
        name: t("Copy link"),
      }),
    ]);
  }

  return {
    element: h("section", { class: "box banner" }, title, h("div", { class: "now" }, status, countdown), own),
    draw,
  };
}

/** @param {State} state */
function headlineOf({ tournament, latest, table }) {
  const { status, round, next_round_at: start } = tournament;
  const left = latest?.boards.filter(({ result }) => !result).length ?? 0;
  if (left > 0) return `${progressOf(tournament)}: ${t("{count|# game|# games} to go", { count: left })}`;
  if (status === "finished")
    return round > 0 && table.items[0]
      ? t("{name} has won", { name: table.items[0].player.username })
      : t("Called off");
  if (round > 0 && round === tournament.last_round) return t("Round {round} is over", { round });
  return start
    ? t("Round {round} starts in", { round: round + 1 })
    : t("The organiser will start round {round}", { round: round + 1 });
}

/** @type {(state: State) => { text: string, game?: string | null } | null} */
function partOf({ tournament: { entry, status }, latest }) {
  const me = currentUser()?.id;
  const mine = me && latest?.boards.find(({ red, blue }) => red.id === me || blue.id === me);
  if (mine && (!mine.result || entry === "playing")) {
    const [side, opponent] = mine.red.id === me ? [sideName("red"), mine.blue] : [sideName("blue"), mine.red];
    const text = t("Board {board}: you are {side} against {name}.", {
      board: mine.board,
      side,
      name: opponent.username,
    });
    return mine.result ? { text: `${text} ${RESULTS[mine.result]}.` } : { text, game: mine.game };
  }
  if (entry === "removed") return { text: t("The organiser has removed you.") };
  if (entry === "withdrawn") return { text: t("You are withdrawn.") };
  if (!entry || status === "finished") return null;
  if (latest?.bye?.id === me) return { text: t("You have no opponent in this round.") };
  return { text: t("You are in. Keep this page open: it takes you to your game.") };
}
