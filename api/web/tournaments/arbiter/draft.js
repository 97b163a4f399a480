// The next round before it is published, for an arbiter to change by hand.

import { api } from "../../api/client.js";
import { button } from "../../ui/controls.js";
import { holdOpen, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { form } from "../../ui/form.js";
import { t } from "../../ui/language.js";
import { note } from "../../ui/page.js";
import { readStandings } from "../standings.js";

/** @param {import("../screen.js").Page} page */
export async function openDraft(page) {
  const { path, signal, refresh } = page;
  const [proposal, { items }] = await Promise.all([
    api("get", "/tournaments/{id}/proposal", { path, signal }),
    readStandings(page),
  ]);
  const isManual = page.state().tournament.system === "manual";
  const rows = new Map(items.map((row) => [row.player.username, row]));
  const proposed = proposal.boards.flatMap(({ red, blue }) => [red.username, blue.username]);
  /** Red and Blue of each board, and then those without one. */
  let seats = [...proposed, ...proposal.unpaired.map(({ username }) => username)];
  let seated = proposed.length;
  /** @type {string | undefined} */
  let selected;
  const [list, others] = [h("ol", { class: "draft" }), h("div", { class: "chips" })];
  const boards = () =>
    Array.from({ length: seated / 2 }, (_, index) => ({
      red: seats[2 * index] ?? "",
      blue: seats[2 * index + 1] ?? "",
    }));

  /** @param {string} name */
  function pick(name) {
    const [first, [one, other]] = [selected, [seats.indexOf(selected ?? ""), seats.indexOf(name)]];
    selected = first === undefined ? name : undefined;
    if (first !== undefined && first !== name) {
      if (Math.min(one, other) < seated) [seats[one], seats[other]] = [name, first];
      else {
        seats = seats.filter((each) => each !== first && each !== name).toSpliced(seated, 0, first, name);
        seated += 2;
      }
    }
    draw();
    dialog.querySelector(/** @type {"button"} */ (`[data-name="${CSS.escape(name)}"]`))?.focus();
  }

  /** @param {number} index */
  function dissolve(index) {
    seats.push(...seats.splice(2 * index, 2));
    seated -= 2;
    draw();
  }

  /** @type {(name: string, side: string) => HTMLElement} */
  function seat(name, side) {
    const attributes = {
      type: "button",
      class: `chip ${side}`,
      "data-name": name,
      "aria-pressed": `${name === selected}`,
    };
    const element = h("button", attributes, h("bdi", {}, `${name} (${rows.get(name)?.points ?? 0})`));
    element.addEventListener("click", () => pick(name));
    return element;
  }

  function draw() {
    const lines = boards().map(({ red, blue }, index) =>
      h(
        "li",
        {},
        `${index + 1}`,
        seat(red, "red"),
        seat(blue, "blue"),
        isManual &&
          button(t("Remove board {board}", { board: index + 1 }), () => dissolve(index), {
            icon: "bin",
            iconOnly: true,
            look: "quiet",
          }),
        rows.get(red)?.results.some(({ opponent }) => opponent?.username === blue) &&
          h("small", { class: "problem" }, t("They have met before.")),
      ),
    );
    fill(list, ...lines);
    const unpaired = seats.slice(seated).map((name) => seat(name, ""));
    fill(others, unpaired.length > 0 && note(isManual ? t("Sits out:") : t("Bye:")), ...unpaired);
  }

  async function publish() {
    const isChanged = isManual || proposed.some((name, index) => seats[index] !== name);
    const body = { round: proposal.round, version: proposal.version, boards: isChanged ? boards() : undefined };
    await api("post", "/tournaments/{id}/rounds", { path, body, signal });
    dialog.close();
    await refresh({ round: null });
  }

  draw();
  const advice = isManual
    ? t("Choose two players to give them a board. The first is red.")
    : t("Choose two players to swap them. Red is on the left. Nobody sees this until you publish it.");
  const content = form([{ element: list }, { element: others }], t("Publish the round"), publish);
  /** @type {HTMLDialogElement} */
  const dialog = holdOpen(openDialog(t("Round {round}", { round: proposal.round }), note(advice), content));
  dialog.classList.add("wide");
}
