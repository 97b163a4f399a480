// The form for a tournament's settings.

import { api } from "../api/client.js";
import { CLOCKS } from "../home/choices.js";
import { checkbox, choice } from "../ui/controls.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { clockName, rulesetName, unbroken } from "../ui/words.js";

/** @import { NewTournament, Points, Tournament } from "openapi" */

const SYSTEMS = /** @type {const} */ ([
  { value: "swiss", label: t("Swiss") },
  { value: "round_robin", label: t("Round robin") },
]);
const POINTS = [
  { win: 2, draw: 1, loss: 0 },
  { win: 3, draw: 1, loss: 0 },
  { win: 6, draw: 3, loss: 1 },
];

/**
 * The present value is among the options even if it was set through the API.
 * @template T
 * @param {string} legend
 * @param {T[]} usual
 * @param {T} present
 * @param {(value: T) => string} name
 */
function oneOf(legend, usual, present, name) {
  const values = new Map([...usual, present].map((value) => [name(value), value]));
  const options = [...values.keys()].map((value) => ({ value, label: unbroken(value) }));
  let chosen = name(present);
  const element = choice(legend, options, chosen, (value) => (chosen = value));
  return { element, value: () => values.get(chosen) ?? present };
}

/** @type {(label: string, name: string, seconds: number | null, required: boolean) => ReturnType<typeof field> & { value: () => number | null }} */
function minutes(label, name, seconds, required) {
  const { input, element } = field(label, {
    name,
    type: "number",
    min: 0,
    step: "any",
    required,
    value: seconds && seconds / 60,
  });
  return { element, input, value: () => (input.value ? Math.round(input.valueAsNumber * 60) : null) };
}

/**
 * As a `datetime-local` field wants it.
 * @param {Date} time
 */
const localTime = (time) => new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/**
 * @param {Tournament | null} present `null` for a new one
 * @param {AbortSignal} signal
 * @param {(settings: NewTournament) => Promise<unknown>} save
 */
export async function openSettings(present, signal, save) {
  const { items: rulesets } = await api("get", "/rulesets", { signal });
  const name = field(t("Name"), { name: "name", maxlength: 80, value: present?.name });
  const rounds = field(t("Rounds"), { name: "rounds", type: "number", min: 1, max: 20, value: present?.rounds ?? 5 });
  const twice = checkbox(t("Everybody meets twice"), present?.cycles === 2);
  const ruleset = oneOf(
    t("Ruleset"),
    rulesets.map(({ name }) => name),
    present?.ruleset ?? "classic",
    rulesetName,
  );
  const clocks = Object.values(CLOCKS).filter((clock) => clock !== null);
  const clock = oneOf(t("Clock"), clocks, present?.clock ?? CLOCKS.tournament ?? {}, clockName);
  const pointsName = (/** @type {Points} */ { win, draw, loss }) => `${win} – ${draw} – ${loss}`;
  const points = oneOf(
    t("Points: win – draw – loss"),
    POINTS,
    present?.points ?? { win: 2, draw: 1, loss: 0 },
    pointsName,
  );
  const shownStart = present?.starts_at ? localTime(new Date(present.starts_at)) : "";
  const start = field(t("Starts at (empty: when you say)"), {
    name: "starts_at",
    type: "datetime-local",
    required: false,
    value: shownStart,
  });
  const pause = minutes(
    t("Minutes between rounds (empty: you start each)"),
    "pause_s",
    present?.pause_s ?? null,
    false,
  );
  const setup = minutes(t("Minutes to set up"), "setup_s", present?.setup_s ?? 600, true);
  const code = field(t("Entry code (empty: anybody may join)"), {
    name: "entry_code",
    required: false,
    autocomplete: "off",
    value: present?.entry_code,
  });
  const rated = checkbox(t("Rated"), present?.rated ?? false);
  const unlisted = checkbox(t("Only for those who have the link"), present?.visibility === "unlisted");

  let system = present?.system ?? "swiss";
  /** @param {"swiss" | "round_robin"} chosen */
  function choose(chosen) {
    system = chosen;
    rounds.element.hidden = rounds.input.disabled = system !== "swiss";
    twice.element.hidden = system === "swiss";
  }
  choose(system);

  async function submit() {
    const typedStart = start.input.value ? new Date(start.input.value).toISOString() : null;
    await save({
      name: name.input.value,
      system,
      ...(system === "swiss" ? { rounds: rounds.input.valueAsNumber } : { cycles: twice.input.checked ? 2 : 1 }),
      ruleset: ruleset.value(),
      clock: clock.value(),
      points: points.value(),
      starts_at: start.input.value === shownStart ? present?.starts_at : typedStart,
      pause_s: pause.value(),
      setup_s: setup.value() ?? undefined,
      entry_code: code.input.value.trim() || null,
      rated: rated.input.checked,
      visibility: unlisted.input.checked ? "unlisted" : "public",
    });
    dialog.close();
  }

  const systems = { element: choice(t("System"), [...SYSTEMS], system, choose) };
  const options = { element: h("div", {}, rated.element, unlisted.element) };
  const fields = [name, systems, rounds, twice, ruleset, clock, points, start, pause, setup, code, options];
  const dialog = holdOpen(
    openDialog(present ? t("Settings") : t("New tournament"), form(fields, present ? t("Save") : t("Create"), submit)),
  );
  dialog.classList.add("wide");
  name.input.focus();
}
