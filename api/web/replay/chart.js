// Red's winning chances over the game, with the mistakes of an analysis marked on them.

import { fill, h, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { capital, percent, sideName } from "../ui/words.js";

/** @import { AnalysedPly } from "openapi" */

/**
 * @param {number[]} chances red's, from ply 0
 * @param {(ply: number) => void} seek
 */
export function chancesChart(chances, seek) {
  const plies = chances.length - 1;
  const height = (/** @type {number} */ ply) => (100 - 100 * (chances[ply] ?? 0)).toFixed(1);
  const line = chances.map((_, ply) => `L${ply} ${height(ply)}`).join("");
  const [cursor, errors] = [svg("path", { class: "cursor" }), svg("g")];
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${plies} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "share", d: `M0 100${line}V100Z` }),
    svg("path", { class: "even", d: `M0 50H${plies}` }),
    cursor,
    errors,
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    seek(Math.round(((clientX - left) / width) * plies));
  });
  const [red, blue] = [h("span", { class: "red" }), h("span", { class: "blue" })];
  const title = h("span", { title: t("The expected score, with every rank known") }, t("Winning chances"));

  return {
    element: h("figure", { class: "chart chances" }, h("figcaption", {}, title, red, blue), plot),
    /** @param {number} ply */
    mark(ply) {
      cursor.setAttribute("d", `M${ply} 0V100`);
      const share = Math.round(100 * (chances[ply] ?? 0)) / 100;
      fill(red, `${capital(sideName("red"))} ${percent(share)}`);
      fill(blue, `${capital(sideName("blue"))} ${percent(1 - share)}`);
    },
    /** @param {AnalysedPly[]} mistakes */
    markMistakes(mistakes) {
      const dot = (/** @type {AnalysedPly} */ { ply, verdict }) =>
        svg("path", { class: `error ${verdict}`, d: `M${ply} ${height(ply)}h0` });
      fill(errors, ...mistakes.map(dot));
    },
  };
}
