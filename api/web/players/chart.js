// A rating over its games.

import { h, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { dayOf } from "../ui/words.js";

/** @param {import("openapi").RatingChange[]} history in any order, and not empty */
export function ratingChart(history) {
  const changes = history.toSorted((one, another) => Date.parse(one.at) - Date.parse(another.at));
  const [first] = changes;
  if (!first) return null;
  const ratings = [first.rating - first.change, ...changes.map(({ rating }) => rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const line = svg("path", {
    class: "rating",
    d: `M${ratings.map((rating, game) => `${game} ${most - rating}`).join("L")}`,
  });
  const viewBox = `0 0 ${changes.length} ${Math.max(most - least, 1)}`;
  const span = h("span", {}, t("{count|# game|# games} since {day}", { count: changes.length, day: dayOf(first.at) }));
  const caption = h(
    "figcaption",
    {},
    span,
    h("span", {}, t("{least} to {most}", { least: `${least}`, most: `${most}` })),
  );
  return h(
    "figure",
    { class: "chart" },
    caption,
    svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, line),
  );
}
