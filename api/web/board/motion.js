// A move as it is seen: the card slides, and the cards of a fight or a rescue are turned over for a moment.

import { card } from "../pieces/card.js";
import { fightStory, labelOf, other, rescueStory } from "../pieces/ranks.js";
import { playSound } from "../ui/sounds.js";
import { h, icon } from "../ui/dom.js";
import { vanish } from "../ui/taps.js";
import { pause } from "../ui/time.js";
import { capital } from "../ui/words.js";
import { afterMove, coordinates, cornersOf, LAKES } from "./squares.js";

/** @import { Fight, Move, Rank, Rescue, Side, Square, Theme } from "openapi" */
/** @import { Board } from "./board.js" */

const SLIDE_MS = 200;
const FIGHT_MS = 1900;
/** Until the cards have turned, a tap is more likely the second half of a double tap than a wish to go on. */
const TURNING_MS = 700;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Plays a move on the position that the board shows.
 * @param {Board} board
 * @param {Move} move
 * @param {() => AbortSignal} hurry asked before the slide, the fight and the rescue; its signal cuts that part short
 * @param {Side | null} viewer
 */
export async function showMove(board, move, hurry, viewer) {
  const { from, to, fight, rescue } = move;
  // The rescued piece is marked only when it comes.
  const marks = { last: { ...move, rescue: null }, viewer };
  const before = board.pieces;
  board.draw(before, marks);
  playSound(fight ? "fight" : "move");
  if (!stillness.matches) await slide(board, move, hurry());
  if (fight && !hurry().aborted) {
    const ranks = { [from]: fight.attacker, [to]: fight.defender };
    const turned = before.map((piece) => ({ ...piece, rank: ranks[piece.square] ?? piece.rank }));
    board.draw(turned, marks);
    await present(board, fightScene(move.side, fight, board.rules.theme), to, hurry());
    board.draw(afterMove(board.rules.remember_ranks ? turned : before, move), marks);
  } else {
    board.draw(afterMove(before, move), marks);
  }
  if (rescue) await showRescue(board, move, rescue, hurry(), viewer);
}

/** @type {(board: Board, move: Move, rescue: Rescue, hurry: AbortSignal, viewer: Side | null) => Promise<void>} */
async function showRescue(board, move, rescue, hurry, viewer) {
  const [{ side }, { theme, remember_ranks: revealed }, others] = [move, board.rules, board.pieces];
  /** @param {Rank | null} rank */
  const draw = (rank) =>
    board.draw([...others, { ...rescue, side, rank, moved: false, revealed }], { last: move, viewer });
  draw(rescue.rank);
  const story = h("p", {}, capital(rescueStory(rescue, theme)));
  const scene = h("div", { class: "fight alone" }, fighter(side, rescue.rank, true, theme), story);
  if (!hurry.aborted) await present(board, scene, rescue.square, hurry);
  if (!revealed && side !== viewer) draw(null);
}

/**
 * Lays a scene over the half of the board in which its square is not, for a moment or until a tap.
 * @type {(board: Board, scene: HTMLElement, square: Square, hurry: AbortSignal) => Promise<void>}
 */
async function present(board, scene, square, hurry) {
  const { field, bottom } = board;
  board.scenes++;
  const isHigh = coordinates(square).y >= 5 === (bottom === "red");
  scene.classList.add(isHigh ? "low" : "high");
  scene.ariaHidden = "true";
  field.append(scene);
  await pause(TURNING_MS, hurry);
  const tapped = new AbortController();
  field.addEventListener("click", () => tapped.abort(), { signal: tapped.signal });
  await pause(FIGHT_MS - TURNING_MS, AbortSignal.any([hurry, tapped.signal]));
  tapped.abort();
  vanish(scene);
}

/**
 * @param {Board} board
 * @param {Move} move
 * @param {AbortSignal} hurry
 */
async function slide(board, move, hurry) {
  const start = board.button(move.from);
  const isOpen = (/** @type {Square} */ square) =>
    !(board.rules.lakes && LAKES.has(square)) && !board.pieces.some((piece) => piece.square === square);
  const corner = cornersOf(move).find(isOpen);
  const end = board.offset(move);
  const turn = board.offset({ from: move.from, to: corner ?? move.from });
  // An attacker stops short of the defender.
  const gap = move.fight ? 0.4 : 0;
  const stop = {
    right: end.right - gap * Math.sign(end.right - turn.right),
    down: end.down - gap * Math.sign(end.down - turn.down),
  };
  const way = (corner ? [turn, stop] : [stop]).map(
    ({ right, down }) => `${right * start.offsetWidth}px ${down * start.offsetWidth}px`,
  );
  const duration = SLIDE_MS * way.length;
  const path = { translate: ["0 0", ...way], zIndex: [5, 5] };
  const animation = start.firstElementChild?.animate(path, { duration, easing: "ease-out", fill: "both" });
  // A timer, since animations do not finish in a hidden tab.
  await pause(duration, hurry);
  animation?.cancel();
}

/**
 * @param {Side} side the attacker's
 * @param {Fight} fight
 * @param {Theme} theme
 */
function fightScene(side, fight, theme) {
  return h(
    "div",
    { class: "fight" },
    fighter(side, fight.attacker, fight.outcome === "attacker_wins", theme),
    icon("swords"),
    fighter(other(side), fight.defender, fight.outcome === "defender_wins", theme),
    h("p", {}, capital(fightStory(fight, theme))),
  );
}

/** @type {(side: Side, rank: Rank | null, survives: boolean, theme: Theme) => HTMLElement} */
function fighter(side, rank, survives, theme) {
  return h(
    "div",
    { class: `fighter ${survives ? "stands" : "falls"}` },
    h("div", { class: "turning" }, card({ side, rank: null }, theme), card({ side, rank }, theme)),
    !survives && icon("close"),
    h("span", {}, capital(labelOf(rank, theme))),
  );
}
