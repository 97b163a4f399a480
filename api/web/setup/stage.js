// Setting up: the tray, the draft on the board, and Ready.

import { invitation } from "../game/invitation.js";
import { fullName } from "../pieces/ranks.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, icon, redraw } from "../ui/dom.js";
import { complain } from "../ui/toast.js";
import { plural } from "../ui/words.js";
import { Draft } from "./draft.js";
import { placing } from "./placing.js";
import { openSavedSetups } from "./saved.js";
import { tray } from "./tray.js";

const EDITS_WORTH_ASKING = 4;

/** @type {import("../game/screen.js").Stage} */
export function setupStage(scene, game) {
  const { table, signal } = scene;
  const { theme } = game.rules;
  const draft = new Draft(game, table.board.bottom, draw);
  const hand = placing(scene, draft, draw);
  const pieces = tray(draft, theme, (rank) => hand.hold(rank === hand.held() ? null : rank));
  const invite = invitation(scene);
  const deadline = h("p", { class: "muted deadline" });

  const fillUp = button("Fill", () => (draft.missing > 0 ? draft.change({ fill: true }) : startOver(true)));
  const clear = button("Clear", () => startOver(false), { icon: "close" });
  const saved = button("Saved", () => openSavedSetups(draft), { icon: "bookmark", name: "Saved setups" });
  const ready = button("Ready", async () => scene.accept(await draft.declareReady()), { icon: "check" });
  fill(table.tray, pieces.element);
  fill(table.controls, h("div", { class: "buttons setup-tools" }, fillUp, clear, saved, ready), invite.element);
  fill(table.panel, deadline, invite.callOff);
  addEventListener("focus", () => draft.refresh().catch(complain), { signal });

  /** @param {boolean} isFilled */
  async function startOver(isFilled) {
    const isCheap = draft.editsByHand < EDITS_WORTH_ASKING;
    if (isCheap || (await confirmed("Start over?", "The pieces leave the squares that you chose.", "Start over"))) {
      await draft.change({ pieces: {}, fill: isFilled });
    }
  }

  function draw() {
    if (signal.aborted) return;
    const [held, { missing }] = [hand.held(), draft];
    const theirs = game.pieces.filter((piece) => piece.side !== draft.side);
    const targets = held ? hand.home.filter((square) => !draft.placed.has(square)) : [];
    table.board.draw([...theirs, ...draft.pieces], { targets, movable: [...draft.placed.keys()] });
    pieces.draw(held);
    ready.disabled = missing > 0;
    ready.classList.toggle("primary", missing === 0);
    fillUp.classList.toggle("primary", missing > 0);
    redraw(fillUp, missing > 0, () => [icon("dice"), missing > 0 ? "Fill" : "Shuffle"]);

    const hint = held ? `Choose a square for the ${fullName(held, theme)}.` : "Pick from the tray, or press Fill.";
    if (missing > 0) table.say(`Place ${plural(missing, "piece")}`, hint, true);
    else table.say("All placed", "Drag to swap pieces, then press Ready.", true);
  }

  return (view) => {
    game = view;
    invite.update(game);
    const due = game.status === "setup" && game.clock?.deadline;
    const when = due && new Date(due).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });
    fill(deadline, when && `Be ready by ${when}, or the game is called off.`);
    draw();
  };
}
