// Before play, for whoever has nothing to place: a player who is ready, a guest with an invitation, a spectator.

import { joinGame } from "../api/enter.js";
import { currentUser } from "../api/session.js";
import { other } from "../pieces/ranks.js";
import { changesNotice } from "../rules/changes.js";
import { button } from "../ui/controls.js";
import { fill, redraw } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { momentOf, nameOf } from "../ui/words.js";
import { decline, invitation } from "./invitation.js";

/** @type {import("./screen.js").Stage} */
export function waitingStage(scene, { id }) {
  const { table, pageSignal } = scene;
  const join = button(t("Join this game"), () => joinGame(id, pageSignal), { look: "primary large", icon: "swords" });
  const refuse = button(t("Decline"), () => decline({ id }, pageSignal));
  const invite = invitation(scene);
  const houseRules = changesNotice(table.changes);
  fill(table.panel, invite.callOff);

  return (game) => {
    const { you, status, invited } = game;
    const mayJoin = !you && status === "waiting" && (!invited || invited.id === currentUser()?.id);
    const name = nameOf(game, game.players.red ? "red" : "blue");
    table.board.draw(game.pieces);
    invite.update(game);
    redraw(table.controls, [status, mayJoin], () =>
      mayJoin ? [houseRules, join, invited && refuse] : [invite.element, houseRules],
    );
    if (mayJoin)
      table.say(
        invited ? t("You are invited") : t("A seat is free"),
        houseRules ? t("{name} wants to play, by house rules.", { name }) : t("{name} wants to play.", { name }),
        true,
      );
    else if (!you) table.say(t("Not begun yet"), t("The players are getting ready."));
    else if (status === "waiting") table.say(t("You are ready"), t("Waiting for an opponent."));
    else if (game.tournament && game.clock?.deadline) {
      const [name, time] = [nameOf(game, other(you)), momentOf(game.clock.deadline)];
      table.say(t("You are ready"), t("Just wait: if {name} is not ready by {time}, you win.", { name, time }));
    } else table.say(t("You are ready"), t("{name} is still setting up.", { name: nameOf(game, other(you)) }));
  };
}
