// The form for a tournament's settings.

import { api } from "../api/client.js";
import { CLOCKS } from "../home/choices.js";
import { checkbox, choice } from "../ui/controls.js";
import { holdOpen, openDialog } from "../ui/dialog.js";
import { field, form, textArea } from "../ui/form.js";
import { t } from "../ui/language.js";
import { clockName, rulesetName, unbroken } from "../ui/words.js";

/** @import { NewTournament, Points, Tournament, TournamentChange } from "openapi" */

const SYSTEMS = /** @type {const} */ ([
  { value: "swiss", label: t("Swiss") },
  { value: "round_robin", label: t("Round robin") },
  { value: "manual", label: t("Paired by hand") },
]);
const VENUES = /** @type {const} */ ([
  { value: "online", label: t("Online") },
  { value: "table", label: t("At tables") },
]);
const ENTRANTS = /** @type {const} */ ([
  { value: "anyone", label: t("Anybody") },
  { value: "people", label: t("People") },
  { value: "bots", label: t("Bots") },
]);
const DAY_S = 86_400;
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

/** @type {(label: string, name: string, seconds: number | null, required: boolean, unit?: number) => ReturnType<typeof field> & { value: () => number | null }} */
function duration(label, name, seconds, required, unit = 60) {
  const { input, element } = field(label, {
    name,
    type: "number",
    min: 0,
    step: "any",
    required,
    value: seconds && seconds / unit,
  });
  return { element, input, value: () => (input.value ? Math.round(input.valueAsNumber * unit) : null) };
}

/**
 * As a `datetime-local` field wants it.
 * @param {Date} time
 */
const localTime = (time) => new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/**
 * @param {Tournament | null} present `null` for a new one
 * @param {AbortSignal} signal
 * @param {(settings: NewTournament, change: TournamentChange) => Promise<unknown>} save
 */
export async function openSettings(present, signal, save) {
  const { items: rulesets } = await api("get", "/rulesets", { signal });
  const name = field(t("Name"), { name: "name", maxlength: 80, value: present?.name });
  const description = textArea(
    t("Description"),
    { name: "description", rows: 3, maxlength: 2000 },
    present?.description ?? "",
  );
  const rounds = field(t("Rounds"), {
    name: "rounds",
    type: "number",
    min: 1,
    max: 20,
    value: present ? present.rounds : 5,
  });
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
  const pause = duration(
    t("Minutes between rounds (empty: you start each)"),
    "pause_s",
    present?.pause_s ?? null,
    false,
  );
  const setup = duration(t("Minutes to set up"), "setup_s", present?.setup_s ?? 600, true);
  const window = duration(
    t("Days in which the players meet (empty: games begin at once)"),
    "window_s",
    present?.window_s ?? null,
    false,
    DAY_S,
  );
  const code = field(t("Entry code (empty: anybody may join)"), {
    name: "entry_code",
    required: false,
    autocomplete: "off",
    value: present?.entry_code,
  });
  const rated = checkbox(t("Rated"), present?.rated ?? false);
  const sealed = checkbox(
    t("Seal the setups: only a game's players see its hidden ranks"),
    present?.seal_setups ?? false,
  );
  const unlisted = checkbox(t("Only for those who have the link"), present?.visibility === "unlisted");

  let { system, venue, entrants } =
    present ?? /** @type {const} */ ({ system: "swiss", venue: "online", entrants: "anyone" });
  const systems = {
    element: choice(t("System"), [...SYSTEMS], system, (chosen) => ((system = chosen), showWhatApplies())),
  };
  const venues = { element: choice(t("Venue"), [...VENUES], venue, (chosen) => ((venue = chosen), showWhatApplies())) };
  const admitted = { element: choice(t("Open to"), [...ENTRANTS], entrants, (chosen) => (entrants = chosen)) };

  function showWhatApplies() {
    /** @type {(applies: boolean, ...parts: { element: HTMLElement, input?: HTMLInputElement }[]) => void} */
    function show(applies, ...parts) {
      for (const { element, input } of parts) {
        element.hidden = !applies;
        if (input) input.disabled = !applies;
      }
    }
    show(system !== "round_robin", rounds);
    show(system === "round_robin", twice);
    show(system !== "manual", pause);
    show(venue === "online", clock, setup, window, rated, sealed, admitted);
    rounds.input.required = system === "swiss";
  }
  showWhatApplies();

  function collect() {
    const typedStart = start.input.value ? new Date(start.input.value).toISOString() : null;
    const isOnline = venue === "online";
    const changeable = {
      name: name.input.value,
      description: description.input.value,
      system,
      ...(system === "round_robin"
        ? { cycles: twice.input.checked ? 2 : 1 }
        : { rounds: rounds.input.valueAsNumber || null }),
      pause_s: system === "manual" ? null : pause.value(),
      setup_s: setup.value() ?? undefined,
      window_s: isOnline ? window.value() : null,
    };
    const fixed = {
      venue,
      entrants,
      ruleset: ruleset.value(),
      clock: isOnline ? clock.value() : null,
      points: points.value(),
      starts_at: start.input.value === shownStart ? present?.starts_at : typedStart,
      entry_code: code.input.value.trim() || null,
      rated: isOnline && rated.input.checked,
      seal_setups: isOnline && sealed.input.checked,
      visibility: unlisted.input.checked ? /** @type {const} */ ("unlisted") : /** @type {const} */ ("public"),
    };
    return isRunning ? changeable : { ...changeable, ...fixed };
  }

  async function submit() {
    const settings = collect();
    // Only what was changed here, so that another arbiter's changes stay.
    const changed = Object.entries(settings).filter(([name, value]) => JSON.stringify(value) !== shown.get(name));
    await save(settings, Object.fromEntries(changed));
    dialog.close();
  }

  const isRunning = present?.status === "running";
  const shown = new Map(Object.entries(collect()).map(([name, value]) => [name, JSON.stringify(value)]));
  const fields = isRunning
    ? [name, description, rounds, pause, setup, window]
    : [
        name,
        description,
        venues,
        systems,
        rounds,
        twice,
        ruleset,
        clock,
        points,
        start,
        pause,
        setup,
        window,
        admitted,
        code,
        rated,
        sealed,
        unlisted,
      ];
  const dialog = holdOpen(
    openDialog(present ? t("Settings") : t("New tournament"), form(fields, present ? t("Save") : t("Create"), submit)),
  );
  dialog.classList.add("wide");
  name.input.focus();
}
