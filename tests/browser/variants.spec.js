import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";

/** @import { RuleOverrides, Session } from "openapi" */
/** @import { Server } from "./support/server.js" */

const SETUPS = {
  red: { a4: "scout", b4: "major", e4: "captain", a1: "flag", b1: "bomb" },
  blue: { a7: "captain", f10: "major", j7: "scout", j10: "flag", b7: "bomb" },
};
/** Red loses its scout and its major, and its captain gets to e9, from where it reaches e10, d10 and the major on f10. */
const APPROACH = "a4 a7, j7 j6, b4 b5, j6 j5, b5 b6, j5 j4, b6 b7, j4 j3, e4 e6, j3 j2, e6 e8, j2 i2, e8 e9, i2 h2";

/**
 * A small game of Lightning.
 * @param {Server} server
 * @param {string} moves that have been played
 * @param {RuleOverrides} [rules]
 */
async function lightning(server, moves, rules = {}) {
  const army = { major: 1, captain: 1, scout: 1, bomb: 1, flag: 1 };
  const game = await begunGame(server, { ruleset: "lightning", rules: { army, ...rules } }, [], SETUPS);
  for (const [index, move] of moves.split(", ").entries()) {
    const [[from, to], { access_token: token }] = [move.split(" "), index % 2 ? game.blue : game.red];
    await server.call("POST", `games/${game.id}/moves`, { token, body: { from, to } });
  }
  return game;
}

test("Lightning is played against a bot, and has a leaderboard and an editor", async ({ visit }) => {
  const player = await visit("/", { phone: true });
  await player.choose("UCC", "Lightning");
  await player.press("How to play");
  await expect(player.dialog).toContainText(/two steps.*but the scout\s\(2\)\. It falls with its victim.*2 rescues/);
  await player.press("Close", "Play a bot");
  await expect(player.status).toContainText("Place 20 pieces");
  await expect(player.page.getByRole("main")).not.toContainText("House rules");
  await player.press("Fill", "Ready");
  await expect(player.status).toContainText("Your turn");

  await player.page.goto("/setups");
  await expect(player.status).toContainText("Place 20 pieces");
  await player.page.goto("/leaderboard?ruleset=ucc");
  await expect(player.page.getByRole("radio", { name: "UCC" })).toBeChecked();
});

test("the form sets every option, and refuses what the server would", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", {
    body: { username: "tinkerer", password: "a long one" },
  });
  const host = await visit("/", { session });
  const { dialog, page } = host;
  const count = (/** @type {string} */ name) => dialog.getByRole("spinbutton", { name, exact: true });
  await host.choose("Barrage");
  await page.getByLabel("Rated").check();
  await host.press("House rules");
  await count("Major").fill("33");
  await host.press("Use these rules");
  await expect(dialog.getByRole("alert")).toHaveText("The army has 41 pieces, and at most 40 fit.");
  for (const rank of ["Marshal", "General", "Major", "Miner", "Scout", "Spy"]) await count(rank).fill("0");
  await host.press("Use these rules");
  await expect(dialog.getByRole("alert")).toContainText("at least one piece that moves");
  await count("Captain").fill("3");
  await dialog.getByLabel("Turns back and forth").fill("1");
  await host.press("Use these rules");
  await expect(dialog.locator("input:invalid")).toBeFocused();

  await dialog.getByLabel("Turns back and forth").fill("");
  await dialog.getByLabel("Moves without a fight").fill("50");
  await dialog.getByLabel("Rescues for each side").fill("1");
  for (const box of await dialog.getByRole("checkbox").all()) await box.click();
  await dialog.getByRole("radio", { name: "Animals" }).check();
  await dialog.getByLabel("Who disarms traps").selectOption("Lion");
  await host.press("Use these rules");
  await page.reload();
  await expect(page.getByLabel("New game")).toContainText("only the lion disarms traps");
  await expect(page.getByLabel(/Rated.*not with house rules/)).not.toBeChecked();
  await host.press("Quick pairing");
  await expect(dialog).toHaveAccessibleName("Pair without house rules?");
  await host.press("Go back", "Invite a friend");
  await expect(host.status).toContainText("Place 5 pieces");
  expect((await server.call("GET", `games/${host.gameId}`)).rules).toEqual({
    army: { captain: 3, bomb: 1, flag: 1 },
    theme: "animals",
    lakes: false,
    scout_strike: false,
    attacker_wins_ties: true,
    two_squares_limit: null,
    chase_rule: false,
    remember_ranks: false,
    draw_if_both_stuck: false,
    quiet_limit: 50,
    one_time_bombs: true,
    defuser: "captain",
    captain_double_step: true,
    rescues: 1,
    rescue_bombs: true,
  });
  await expect(page.getByLabel("House rules").getByRole("listitem")).toHaveCount(15);

  await page.goto("/");
  await host.press("Reset the house rules");
  await expect(page.getByLabel("Rated")).toBeChecked();
});

test("house rules are told in the lobby, in an invitation and on the game's page", async ({ server, visit }) => {
  /** @type {Session} */
  const { access_token: token } = await server.call("POST", "auth/guest");
  const session = await server.call("POST", "auth/register", { body: { username: "asked", password: "a long one" } });
  const open = { ruleset: "lightning", rules: { lakes: false, rescues: 0 } };
  await server.call("POST", "games", { token, body: open });
  const body = { rules: { one_time_bombs: true }, opponent: { user: "asked" }, visibility: "private" };
  await server.call("POST", "games", { token, body });

  const { page, status } = await visit("/", { session, phone: true });
  await expect(page.getByRole("alert").filter({ hasText: "invites you" })).toContainText(
    "House rules: one-time bombs.",
  );
  await page.getByLabel("Watch or join").getByText("House rules: no lakes; no rescues.").click();
  await expect(status).toContainText("by house rules");
  await expect(page.getByLabel("House rules").getByRole("listitem")).toHaveText(["No lakes", "No rescues"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lightning · House rules");
});

test("a captain goes round a corner, and a bomb falls with its victim", async ({ server, visit }) => {
  const game = await lightning(server, "b4 b5, j7 j6, b5 b6, j6 j5");
  const [red, blue] = [await visit(game.path, { session: game.red }), await visit(game.path, { session: game.blue })];
  await red.square("e4").click();
  await red.sees("f5", "empty, can go here");
  await red.sees("e6", "empty, can go here");
  await red.sees("d5", /lake$/);
  await red.square("f5").click();
  await blue.sees("f5", "red captain (6), last move ended here");
  await expect(red.square("e4")).toHaveAttribute("data-last", "up-right");
  await expect(blue.square("e4")).toHaveAttribute("data-last", "down-left");

  await blue.move("j5", "j4");
  await red.move("b6", "b7");
  await expect(blue.page.getByLabel("Last moves")).toContainText("Bomb stops major, and is used up");
  await blue.sees("b7", "empty");
});

test("a rescue is cancelled, then made by keyboard, and shown in the replay", async ({ server, visit }) => {
  const game = await lightning(server, APPROACH);
  const [red, blue] = [await visit(game.path, { session: game.red }), await visit(game.path, { session: game.blue })];
  const { keyboard } = red.page;
  const chooser = red.page.getByRole("group", { name: "Rescue with e9–e10" });
  await red.square("e9").click();
  await red.square("e10").dblclick();
  await expect(red.button("Rescue")).toBeDisabled();
  await red.square("a1").click();
  await expect(red.toast).toContainText("needs an empty square");
  await red.square("b2").click();
  await red.sees("b2", "red major (7), to be rescued");
  await red.press("Cancel");
  await red.sees("b2", /empty$/);
  await red.square("e9").dragTo(red.square("e10"));
  await expect(chooser).toBeVisible();
  await keyboard.press("Escape");
  await expect(red.square("e9")).toBeFocused();
  expect((await server.call("GET", `games/${game.id}`)).ply).toBe(14);

  for (const key of ["Enter", "ArrowUp", "Enter"]) await keyboard.press(key);
  await expect(chooser.getByRole("radio", { name: "Major" })).toBeFocused();
  await keyboard.press("ArrowRight");
  await red.square("a2").press("Enter");
  await expect(chooser).toHaveAccessibleDescription("Scout to a2.");
  await red.button("Rescue").press("Enter");
  await blue.sees("a2", "red scout (2), just rescued");
  await expect(blue.page.getByLabel("Last moves")).toContainText("Scout rescued to a2");
  await expect(blue.page.getByLabel("Lost by red").getByRole("listitem")).toHaveText([/./, "1 rescue left"]);
  await expect(blue.page.getByLabel("Lost by red").getByRole("listitem").first()).toHaveAccessibleName(/^major/);

  await blue.press("Resign", "Resign", "See the replay");
  await blue.page.getByRole("button", { name: "i2–h2" }).click();
  await blue.sees("a2", "empty");
  await blue.page.getByRole("button", { name: "Scout rescued to a2" }).click();
  await blue.sees("a2", "red scout (2), just rescued");
});

test("a rescue can be passed up, and lapses with a lost fight", async ({ server, visit }) => {
  // Red keeps its scout, so that the game outlives the captain.
  const game = await lightning(server, APPROACH.replace("a4 a7", "a4 a3"));
  const [red, blue] = [
    await visit(game.path, { session: game.red, phone: true }),
    await visit(game.path, { session: game.blue }),
  ];
  await red.square("e9").tap();
  await red.square("e10").tap();
  await red.press("Just move");
  await blue.move("h2", "g2");
  await expect(red.status).toContainText("Your turn");
  await red.square("e10").tap();
  await red.square("f10").tap();
  await red.square("c3").tap();
  await expect(red.page.getByText("Major to c3, if you win the fight.")).toBeVisible();
  await red.press("Rescue");
  await expect(red.toast).toContainText("nothing was rescued");
  await expect(blue.page.getByLabel("Last moves")).toContainText("Major beats captain");
  await expect(blue.page.getByLabel("Last moves")).not.toContainText("rescued");
  await red.sees("c3", "empty");
});

test("under the memory rule a rescued piece is shown for a moment", async ({ server, visit }) => {
  const game = await lightning(server, APPROACH, { remember_ranks: false });
  const blue = await visit(game.path, { session: game.blue });
  await expect(blue.status).toContainText("Their turn");
  // Time stands still, so that the moment cannot be missed.
  await blue.page.emulateMedia({ reducedMotion: "reduce" });
  await blue.page.clock.install();
  await blue.page.clock.pauseAt(Date.now() + 60_000);
  const body = { from: "e9", to: "d10", rescue: { rank: "major", square: "c3" } };
  await server.call("POST", `games/${game.id}/moves`, { token: game.red.access_token, body });
  await expect(blue.page.locator(".fight")).toContainText("Major rescued to c3");
  await blue.sees("c3", "red major (7)");
  await blue.page.clock.resume();
  await blue.sees("c3", "red hidden piece, just rescued");
});
