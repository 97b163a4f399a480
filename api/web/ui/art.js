// The sprite sheets, copied into the page. A browser would otherwise ask for a sheet again with each new picture, which
// stays blank without a connection.

import { reconnect } from "../api/connection.js";
import { svg } from "./dom.js";

const SHEETS = ["icons", "military", "animals"];

export function artSheets() {
  const holder = svg("svg", { class: "sheets", "aria-hidden": "true" });
  for (const sheet of SHEETS) copy(sheet, holder);
  return holder;
}

/** @type {(sheet: string, holder: Element) => void} */
function copy(sheet, holder) {
  // Unlike DOMParser, this makes a document without a string that Trusted Types would refuse.
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`../art/${sheet}.svg`, import.meta.url));
  request.addEventListener("loadend", async () => {
    const root = request.responseXML?.documentElement;
    if (!root || request.status !== 200) return reconnect().then(() => copy(sheet, holder));
    for (const part of root.querySelectorAll("[id]")) part.id = `${sheet}-${part.id}`;
    for (const use of root.querySelectorAll("use")) use.href.baseVal = use.href.baseVal.replace("#", `#${sheet}-`);
    holder.append(...root.children);
  });
  request.send();
}
