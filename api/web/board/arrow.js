// An arrow over the board, for a move that is talked about.

import { svg } from "../ui/dom.js";
import { coordinates } from "./squares.js";

/** @import { Square } from "openapi" */

/**
 * @param {import("./board.js").Board} board
 * @param {{ from: Square, to: Square }} move drawn from red's seat; the styles turn it with the board
 * @param {"better" | "worse"} look
 * @param {AbortSignal} signal takes it away
 */
export function drawArrow(board, move, look, signal) {
  const [start, end] = [coordinates(move.from), coordinates(move.to)];
  const [right, down] = [end.x - start.x, start.y - end.y];
  const [length, degrees] = [Math.hypot(right, down), (Math.atan2(down, right) * 180) / Math.PI];
  const d = `M0 -.1H${length - 0.4}V-.28L${length + 0.1} 0L${length - 0.4} .28V.1H0Z`;
  const path = svg("path", { d, transform: `translate(${start.x} ${-start.y}) rotate(${degrees})` });
  const layer = svg("svg", { class: `arrow ${look}`, viewBox: "-0.5 -9.5 10 10", "aria-hidden": "true" }, path);
  board.field.append(layer);
  signal.addEventListener("abort", () => layer.remove());
}
