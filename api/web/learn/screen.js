// How to play the classic game, on one page.

import { api } from "../api/client.js";
import { armyList } from "../game/rules-card.js";
import { countsDown } from "../pieces/ranks.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { page, section } from "../ui/page.js";
import { diagram } from "./diagram.js";

/** @type {(title: string, text: string, ...figures: Node[]) => HTMLElement} */
const lesson = (title, text, ...figures) =>
  section(title, h("p", {}, text), h("div", { class: "figures" }, ...figures));

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function learnScreen(main, signal) {
  const { items } = await api("get", "/rulesets", { signal });
  const classic = items.find(({ name }) => name === "classic");
  const lessons = [
    lesson(
      t("Capture the flag"),
      t(
        "Each player has 40 pieces, and sees only the backs of the other's. You win by capturing the flag, or when your opponent has no move left.",
      ),
      ...(classic ? [armyList(classic.rules)] : []),
    ),
    lesson(
      t("Set up"),
      t("Place your army in the four rows nearest to you, in any order. Red then moves first."),
      diagram(
        ["r2 r6 rM r2 r5", "r7 r3 rB r9 rS", "r4 rB rF rB r3"],
        t("Bombs around the flag keep most attackers out."),
      ),
    ),
    lesson(
      t("Move@verb"),
      t(
        "Move one piece a turn, one square forwards, backwards or sideways. Nothing enters a lake. Bombs and the flag never move.",
      ),
      diagram([". * ~ ~", "* r6 ~ ~", ". rB . ."], t("The lake and its own bomb are in the captain's way.")),
      diagram(["* . . . .", "r2 * * * b?*", "* . . . ."], t("A scout runs any distance in a straight line.")),
    ),
    lesson(
      t("Fight"),
      countsDown("military")
        ? t(
            "Move onto an enemy to attack it. Both pieces are shown, and the lower number wins. The loser leaves the board.",
          )
        : t(
            "Move onto an enemy to attack it. Both pieces are shown, and the higher number wins. The loser leaves the board.",
          ),
      diagram(["r8 b5*"], t("The colonel wins, and takes the square.")),
      diagram(["r6 b6*"], t("Equal pieces both fall.")),
    ),
    lesson(
      t("Three exceptions"),
      t("The weakest pieces have uses of their own."),
      diagram(["rM bB*"], t("A bomb stops even the marshal, and stays.")),
      diagram(["r3 bB*"], t("Only a miner disarms a bomb.")),
      diagram(["rS bM*"], t("The spy beats the marshal, but only by attacking.")),
    ),
    lesson(
      t("Watch and remember"),
      t(
        "A piece that has moved is no bomb and no flag, and gets a dot. Tap a face-down enemy to mark it with your guess. You may not move one piece back and forth for ever. Rules, beside the board, has the exact rules of each game.",
      ),
    ),
    lesson(
      t("Lightning"),
      t(
        "A fast game with 20 pieces, in which the attacker wins a tie. House rules, on the home page, add any of its twists to another ruleset.",
      ),
      diagram([". . * . .", ". * * * .", "* * r6 * b?*"], t("A captain may take two steps, also round a corner.")),
      diagram(["r2 bB*"], t("Only a scout disarms a bomb. Any other attacker falls, and the bomb with it.")),
      diagram(
        ["b? * .", "* r5 *"],
        t("Any piece but a scout may rescue a captured one on reaching the far row. Each side may do so twice."),
      ),
    ),
  ];
  const play = h("a", { class: "button primary large", href: "/" }, t("Play a game"));
  main.append(page(t("How to play"), ...lessons, play));
}
