// Setting up for a game, up to Ready.

import { invitation } from "../game/invitation.js";
import { changesNotice } from "../rules/changes.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { momentOf } from "../ui/words.js";
import { bench } from "./bench.js";
import { Draft } from "./draft.js";
import { syncDraft } from "./sync.js";

/** @import { Game } from "openapi" */

/** @type {import("../game/screen.js").Stage} */
export function setupStage(scene, game) {
  const { table, signal } = scene;
  const { board, element: area, say } = table;
  const draft = new Draft(game.rules, board.bottom);
  const stored = syncDraft(draft, game);
  const finish = button(t("Ready"), async () => scene.accept(await stored.declareReady()), { icon: "check" });
  const others = () => game.pieces.filter((piece) => piece.side !== draft.side);
  const { tray, tools, draw } = bench(draft, { board, area, say, finish, others, signal });
  const [invite, deadline] = [invitation(scene), h("p", { class: "muted deadline" })];
  fill(table.tray, deadline, tray);
  fill(table.controls, tools, invite.element);
  fill(table.panel, changesNotice(table.changes), invite.callOff);
  addEventListener("focus", stored.refresh, { signal });

  return (view) => {
    game = view;
    invite.update(game);
    fill(deadline, deadlineOf(game));
    draw();
  };
}

/**
 * A game with a clock always has this line, so that the board stays where it is when the opponent comes.
 * @param {Game} game
 */
function deadlineOf({ clock, tournament }) {
  if (!clock?.deadline) return clock && t("The time to set up starts when your opponent joins.");
  const time = momentOf(clock.deadline);
  return tournament
    ? t("Be ready by {time}, or you forfeit.", { time })
    : t("Be ready by {time}, or the game is called off.", { time });
}
