import { expect, test } from "./support/fixtures.js";
import { ARMY, begunGame, seatedPlayers, SETUPS } from "./support/games.js";

test("two friends set up by clicks, play to the capture of a flag and agree to a rematch", async ({ visit }) => {
  const host = await visit("/");
  await host.choose("Duel");
  await host.press("Invite a friend");
  const friend = await visit(await host.page.getByLabel("Link to this game").inputValue(), { phone: true });
  await friend.press("Join this game");
  await expect(friend.status).toContainText("Place 10 pieces");
  const isHostRed = (await host.page.getByText("Red · you").count()) > 0;
  const [red, blue] = isHostRed ? [host, friend] : [friend, host];

  for (const [player, side] of /** @type {const} */ ([
    [red, "red"],
    [blue, "blue"],
  ])) {
    for (const [square, rank] of Object.entries(SETUPS[side])) {
      const slot = player.page.locator(`[data-tray=${rank}]`);
      if ((await slot.getAttribute("aria-pressed")) === "false") await slot.click();
      await player.square(square).click();
    }
    if (player === red) await blue.sees("a1", "empty");
    await player.press("Ready");
    await blue.sees("a1", "red hidden piece");
  }
  await expect(red.page).toHaveTitle(/Your turn/);
  await expect(blue.page).toHaveTitle(/Their turn/);
  await expect(red.page.locator("[data-square]").last()).toHaveAttribute("data-square", "j1");
  await expect(blue.page.locator("[data-square]").last()).toHaveAttribute("data-square", "a10");

  await red.move("e4", "e7");
  await expect(blue.page.getByLabel("scout (2): 1 of 2 lost")).toBeVisible();
  await red.sees("e7", "blue general (9), last move ended here");
  await blue.move("e7", "e6");
  await red.move("a4", "a7");
  await expect(red.dialog).toContainText(/You won.*captured the flag/);
  await expect(blue.dialog).toContainText("You lost");

  await blue.press("Rematch");
  await expect(blue.page.getByText(/Waiting for guest-.* to accept/)).toBeVisible();
  await red.press("Accept rematch");
  await expect(red.page.getByLabel("Blue player")).toContainText("you");
  expect(red.gameId).toBe(blue.gameId);
});

test("a newcomer plays a bot after three clicks, resigns and gets a rematch", async ({ visit }) => {
  const player = await visit("/");
  await player.press("Play a bot", "Fill", "Ready");
  await expect(player.status).toContainText("Your turn");
  await player.page.locator("[data-movable]").first().click();
  await player.page.locator("[data-target]").first().click();
  await expect(player.page.getByLabel("Last moves").getByRole("listitem")).toHaveCount(2);
  await expect(player.status).toContainText("Your turn");

  await player.press("Resign", "Go back", "Resign", "Resign");
  await expect(player.dialog).toContainText(/You lost.*resigned/);
  await player.press("Rematch");
  await expect(player.status).toContainText("Place 40 pieces");
  await expect(player.page.getByLabel("Red player")).toContainText("bot-novice");
});

test("under the memory rule a fight turns both cards over, and then hides the winner again", async ({
  server,
  visit,
}) => {
  const { red, blue } = await seatedPlayers(server, visit, { ruleset: "animals", rules: { army: ARMY } });
  await red.sees("b4", "red elephant (1)");
  await expect(red.square("b4")).toHaveText("1");
  await expect(red.square("e1")).toHaveText("10");

  // Time stands still, so that the moment cannot be missed.
  await red.page.emulateMedia({ reducedMotion: "reduce" });
  await red.page.clock.install();
  await red.page.clock.pauseAt(Date.now() + 60_000);
  await red.square("e4").click();
  await red.square("e7").click();
  await expect(red.page.locator(".fight")).toContainText("Grizzly beats rabbit");
  await red.sees("e7", "blue grizzly (2)");
  await red.page.clock.resume();
  await red.sees("e7", "blue hidden piece");
  await expect(red.page.locator(".fight")).toHaveCount(0);

  await blue.move("j7", "j6");
  await red.move("j4", "j5");
  await red.page.reload();
  await expect(red.page.getByLabel("Last moves")).toContainText("j4–j5");
  expect(await red.page.locator("main").innerHTML()).not.toMatch(/grizzly beats|blue grizzly/i);
});

test("targets are marked, and a refused move shows the server's reason", async ({ server, visit }) => {
  const { path, red: session } = await begunGame(server);
  const red = await visit(path, { session });
  red.expectRefusal(422);
  await red.square("f4").click();
  const marked = red.page.locator("[data-target]");
  await expect(marked).toHaveCount(3);
  expect(await marked.evaluateAll((all) => all.map((each) => each.dataset.square))).toEqual(["f5", "g4", "f3"]);
  await red.square("a2").click();
  await red.square("a3").click();
  await expect(red.toast).toContainText("That piece never moves.");
  await red.square("f4").dragTo(red.square("f5"));
  await red.sees("f5", "red miner (3)");
});

test("a draw is declined and then agreed, while a spectator sees no ranks", async ({ server, visit }) => {
  const { red, blue, path } = await seatedPlayers(server, visit);
  const spectator = await visit(path);
  await red.press("Offer draw", "Offer draw");
  await blue.press("Decline");
  await expect(red.toast).toContainText("declined");
  await red.move("b4", "b5");
  await spectator.sees("b5", "red hidden piece, has moved");
  await expect(spectator.page.locator(".board .face")).toHaveCount(0);
  await blue.press("Offer draw", "Offer draw");
  await red.press("Accept");
  for (const player of [red, blue, spectator]) await expect(player.dialog).toContainText("agreed to a draw");
});

test("the clock of the side to move runs, and running out loses", async ({ server, visit }) => {
  const slow = await begunGame(server, { clock: { initial_s: 600 } });
  const player = await visit(slow.path, { session: slow.red });
  await expect(player.page.getByLabel("Red player").getByRole("timer")).toHaveText(/^9:/);
  await expect(player.page.getByLabel("Blue player").getByRole("timer")).toHaveText("10:00");
  const fast = await begunGame(server, { clock: { initial_s: 1 } }, [slow.red]);
  await player.page.goto(fast.path);
  await expect(player.status).toContainText(/You lost.*ran out of time/);
  await expect(player.page.getByLabel("Red player").getByRole("timer")).toHaveText("0:00");
});
