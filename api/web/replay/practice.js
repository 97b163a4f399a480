// Taking something from a finished game: a moment to play on from, or a setup to keep.

import { deleteGame } from "../api/delete.js";
import { createGame } from "../api/enter.js";
import { BOT_LEVELS, recallChoices } from "../home/choices.js";
import { SIDES } from "../pieces/ranks.js";
import { saveForm } from "../setup/saved.js";
import { button, choice } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { field, form } from "../ui/form.js";
import { t } from "../ui/language.js";
import { note } from "../ui/page.js";
import { go } from "../ui/router.js";
import { toast } from "../ui/toast.js";
import { capital, LEVELS, sideName } from "../ui/words.js";

/** @import { Game, Level, Side } from "openapi" */

const SIDE_OPTIONS = SIDES.map((side) => ({ value: side, label: capital(sideName(side)) }));

/** @type {(game: Game, ply: number, signal: AbortSignal) => void} */
export function openPractice({ id }, ply, signal) {
  /** @type {Side} */
  let side = ply % 2 ? "blue" : "red";
  /** @type {Level | "friend"} */
  let opponent = recallChoices([]).level;
  const friend = field(t("Their name"), { name: "opponent.user", autocomplete: "off", autocapitalize: "none" });
  /** @param {Level | "friend"} chosen */
  function choose(chosen) {
    opponent = chosen;
    friend.element.hidden = friend.input.disabled = chosen !== "friend";
  }
  choose(opponent);
  const bots = BOT_LEVELS.map((level) => ({ value: level, label: LEVELS[level] }));
  const fields = [
    { element: choice(t("Play as"), SIDE_OPTIONS, side, (chosen) => (side = chosen)) },
    { element: choice(t("Against"), [...bots, { value: "friend", label: t("A friend") }], opponent, choose) },
    friend,
  ];
  const start = () => {
    const against = opponent === "friend" ? { user: friend.input.value.trim() } : { bot: opponent };
    return createGame({ from: { game: id, ply }, side, opponent: against }, signal);
  };
  const about = note(
    ply
      ? t("An unrated game from move {ply}. Each side sees what it had seen then.", { ply })
      : t("An unrated game from the setups. Each side sees what it had seen then."),
  );
  openDialog(t("Play from here"), about, form(fields, t("Play"), start));
}

/**
 * Only for one's own practice against a built-in bot.
 * @type {(game: Game, signal: AbortSignal) => HTMLElement | null}
 */
export function deletePracticeButton(game, signal) {
  const isAgainstBot = SIDES.some((side) => game.players[side]?.kind === "builtin");
  if (typeof game.from_ply !== "number" || !game.you || !isAgainstBot) return null;
  async function remove() {
    if (!(await confirmed(t("Delete this practice?"), t("The game and its analysis are gone for good."), t("Delete"))))
      return;
    await deleteGame(game, signal);
    go("/");
    toast(t("The practice is deleted."));
  }
  return button(t("Delete this practice"), remove, { icon: "bin" });
}

/** @type {(game: Game, suggested: Side, signal: AbortSignal) => void} */
export function openSaveSetup({ id }, suggested, signal) {
  let side = suggested;
  const whose = choice(t("Whose setup"), SIDE_OPTIONS, side, (chosen) => (side = chosen));
  const save = saveForm(
    t("Save it as"),
    () => ({ game: id, side }),
    () => dialog.close(),
    signal,
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("Save this setup"), whose, save);
}
