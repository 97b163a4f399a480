// Tells of a line whose chat is on another page. Nothing is shown over a board.

import { onNotice } from "../api/my-games.js";
import { currentUser } from "../api/session.js";
import { toast } from "../ui/toast.js";
import { wordsOf } from "./lines.js";

/** @param {string} words */
const beginningOf = (words) => words.replace(/^(.{80}).+/u, "$1…");

export function tellOfChat() {
  onNotice(({ line }) => {
    if (!line || line.author.id === currentUser()?.id) return;
    if (!document.querySelector(".table, .chat")) toast(`${line.author.username}: ${beginningOf(wordsOf(line))}`);
  });
}
