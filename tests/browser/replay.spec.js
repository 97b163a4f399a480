import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { begunGame, RECORD } from "./support/games.js";

/** @param {import("./support/fixtures.js").Visit} visit */
async function imported(visit, audience = "Anyone with the link") {
  const player = await visit("/");
  await player.choose(audience);
  const chooser = player.page.waitForEvent("filechooser");
  await player.press("Choose files");
  const buffer = Buffer.from(JSON.stringify(RECORD));
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expect(player.status).toContainText("Red won");
  await expect(player.page.getByLabel("Moves").getByRole("button")).toHaveCount(8);
  return player;
}

test("an import is stepped through by keys, fights, slider, list and autoplay", async ({ visit }) => {
  const player = await imported(visit);
  const { page } = player;
  const slider = page.getByRole("slider");
  await player.sees("a7", "red scout");
  await page.keyboard.press("ArrowLeft");
  await player.sees("a7", "blue flag");
  await page.keyboard.press("Home");
  await player.sees("b4", "red marshal");
  await expect(page.getByRole("figure")).toContainText(/Red \d\d?%Blue \d\d?%/);

  await player.press("Next fight");
  await expect(slider).toHaveValue("3");
  await player.press("Next fight", "Previous fight", "Next move");
  await player.sees("b6", "blue scout");
  await slider.fill("1");
  await player.sees("b7", "blue scout");
  await page.getByRole("button", { name: /Marshal beats scout/ }).click();
  await expect(slider).toHaveValue("6");
  await player.press("Play");
  await player.sees("a7", "red scout");
  await expect(player.button("Play")).toBeVisible();
  await expect(page.getByRole("figure")).toContainText("Red 100%Blue 0%");
});

test("each perspective shows what its viewer saw, and a link keeps it and the ply", async ({ visit }) => {
  const player = await imported(visit);
  await player.page.getByRole("slider").fill("3");
  for (const [view, red, blue] of [
    ["Red", "flag", "hidden piece"],
    ["Spectator", "hidden piece", "hidden piece"],
    ["All", "flag", "flag"],
    ["Blue", "hidden piece", "flag"],
  ]) {
    await player.choose(String(view));
    await player.sees("a1", `red ${red}`);
    await player.sees("a7", `blue ${blue}`);
  }
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Copy link to this move");
  await expect(player.toast).toContainText("copied");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await expect(player.page).toHaveURL(link);

  const stranger = await visit(link, { phone: true });
  await expect(stranger.page.getByRole("slider")).toHaveValue("3");
  await stranger.sees("a1", "red hidden piece");
  await stranger.sees("e6", "blue general");
  expect(await stranger.session()).toBeNull();
});

test("names stay text", async ({ visit }) => {
  const { page, status } = await imported(visit);
  await expect(page.getByLabel("Blue player")).toContainText(RECORD.players.blue);
  await expect(status).toContainText(RECORD.players.red);
  await page.getByRole("link", { name: "Stratego" }).click();
  await expect(page.getByLabel("My games")).toContainText(`${RECORD.players.red} vs ${RECORD.players.blue}`);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a download can be dropped on the home page, where a bad file gets the reason", async ({ visit }) => {
  const player = await imported(visit);
  const { page } = player;
  const download = page.waitForEvent("download");
  await player.press("Download", "Gravon XML");
  const xml = await readFile(await (await download).path(), "utf8");
  expect(xml).toContain('source="A4" target="A7"');

  /** @param {string} text */
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.xml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await page.goBack();
  await expect(player.button("Choose files")).toBeVisible();
  await drop(xml.replace('target="A7"', 'target="B7"'));
  await expect(page.locator(".import").getByRole("alert")).toContainText(/ply 7/i);
  await drop(xml);
  await player.press("Replace those that differ");
  await player.sees("a7", "red scout");
});

test("Space plays after a click on a button, and All turns the board back", async ({ visit }) => {
  const player = await imported(visit);
  const { page } = player;
  await player.choose("Blue");
  await expect(page.locator("[data-square]").last()).toHaveAttribute("data-square", "a10");
  await player.choose("All");
  await expect(page.locator("[data-square]").last()).toHaveAttribute("data-square", "j1");
  await player.press("Previous fight", "Previous fight");
  await page.keyboard.press("Space");
  await expect(page.getByRole("slider")).toHaveValue("7");
});

test("a frame or a list of moves that fails says so, and can be tried again", async ({ visit }) => {
  const player = await imported(visit);
  const { page } = player;
  player.expectRefusal(500);
  await player.failing(/replay\/3/, async () => {
    await page.getByRole("slider").fill("3");
    await expect(player.button("Try again")).toBeVisible();
    await expect(page.locator(".counter")).toHaveText("7 / 7");
  });
  await player.press("Try again");
  await player.sees("b7", "blue scout");
  await expect(page.locator(".counter")).toHaveText("3 / 7");

  await player.failing(/events/, async () => {
    await page.reload();
    await expect(player.button("Try again")).toBeVisible();
  });
  await player.press("Try again");
  await expect(page.getByLabel("Moves").getByRole("button")).toHaveCount(8);
});

test("a private import says so, also when its link is copied", async ({ visit }) => {
  const player = await imported(visit, "Only me");
  await expect(player.page.getByRole("heading", { level: 1 })).toContainText("Private");
  await player.press("Copy link to this move");
  await expect(player.toast).toContainText("This game is private");
});

test("the first frame has full clocks, and on a phone the board stays above the moves", async ({ server, visit }) => {
  const { id, path, red, blue } = await begunGame(server, { clock: { initial_s: 600, increment_s: 60 } });
  await server.call("POST", `games/${id}/moves`, { token: red.access_token, body: { from: "b4", to: "b5" } });
  await server.call("POST", `games/${id}/resign`, { token: blue.access_token });
  const player = await visit(`${path}?ply=0`, { phone: true });
  await expect(player.page.getByRole("timer")).toHaveText(["10:00", "10:00"]);
  await player.button("Rules").scrollIntoViewIfNeeded();
  await expect(player.page.getByLabel("Moves")).toBeInViewport();
  await expect(player.page.getByLabel("Board")).toBeInViewport({ ratio: 1 });
});

test("a name is shown whole, and a download says what Gravon XML loses", async ({ server, visit }) => {
  const { access_token: token } = await server.call("POST", "auth/guest");
  const rules = { army: { flag: 1, scout: 1 } };
  const setups = { red: { a1: "flag", a4: "scout" }, blue: { a10: "flag", j7: "scout" } };
  const result = { winner: null, reason: "quiet_limit" };
  const body = {
    ruleset: "tournament",
    rules,
    setups,
    result,
    players: { red: "../agents/ramen/ramen.py", blue: "b" },
  };
  const player = await visit(`/games/${(await server.call("POST", "imports", { token, body })).id}`);
  await expect(player.page.getByLabel("Red player").locator("bdi")).toHaveText("../agents/ramen/ramen.py");
  await player.press("Download");
  await expect(player.dialog).toContainText(/Tournament is written as Classic.*written as an agreed draw/);
});
