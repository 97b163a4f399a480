// The slider, the buttons and the keys that move through a replay.

import { button } from "../ui/controls.js";
import { fill, h, icon, redraw, set } from "../ui/dom.js";
import { t } from "../ui/language.js";

/**
 * @param {import("./projector.js").Projector} projector
 * @param {AbortSignal} signal
 */
export function transport(projector, signal) {
  /** @type {number[]} */
  let fights = [];
  const previousFight = () => fights.findLast((ply) => ply < projector.ply);
  const nextFight = () => fights.find((ply) => ply > projector.ply);
  const back = () => (projector.ply > 0 ? projector.ply - 1 : undefined);
  const forward = () => (projector.ply < projector.plies ? projector.ply + 1 : undefined);

  /** @param {() => number | undefined} target */
  const goTo = (target) => projector.seek(target() ?? projector.ply);
  /** @type {(label: string, symbol: string, target: () => number | undefined) => { mark(): void, element: Element }} */
  const step = (label, symbol, target) => {
    const element = button(label, () => goTo(target), { icon: symbol, iconOnly: true });
    return { element, mark: () => set(element, { "aria-disabled": String(target() === undefined) }) };
  };
  const before = [step(t("Previous fight"), "fight-back", previousFight), step(t("Previous move"), "back", back)];
  const after = [step(t("Next move"), "forward", forward), step(t("Next fight"), "fight-forward", nextFight)];
  const toggle = () => void projector.toggleAutoplay();
  const play = button(t("Play@replay"), toggle, { iconOnly: true, look: "primary steady" });
  const slider = h("input", { type: "range", min: 0, max: projector.plies, "aria-label": t("Move") });
  const counter = h("span", { class: "counter" });
  slider.addEventListener("input", () => projector.seek(slider.valueAsNumber));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, shiftKey, target } = event;
    const isTaken = target instanceof Element && target.closest("dialog, [type=radio], .chat");
    if (isTaken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === "ArrowLeft") goTo(shiftKey ? previousFight : back);
    else if (key === "ArrowRight") goTo(shiftKey ? nextFight : forward);
    else if (key === "Home") projector.seek(0);
    else if (key === "End") projector.seek(projector.plies);
    else if (key === " " && !(target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });

  const buttons = [...before, { element: play }, ...after].map(({ element }) => element);
  return {
    element: h(
      "div",
      { class: "transport" },
      h("div", { class: "scrubber" }, slider, counter),
      h("div", { class: "buttons" }, ...buttons),
    ),
    focus: () => slider.focus({ preventScroll: true }),
    /** @param {number[]} plies */
    setFights: (plies) => (fights = plies),
    /** @param {number} ply */
    mark(ply) {
      slider.value = String(ply);
      fill(counter, `${ply} / ${projector.plies}`);
      const label = projector.isPlaying ? t("Pause") : t("Play@replay");
      redraw(set(play, { "aria-label": label, title: label }), label, () => [
        icon(projector.isPlaying ? "pause" : "play"),
      ]);
      for (const each of [...before, ...after]) each.mark();
    },
  };
}
