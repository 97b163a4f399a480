import { expect, test } from "./support/fixtures.js";

/**
 * A player with red's side of a new game before them.
 * @param {import("./support/server.js").Server} server
 * @param {import("./support/fixtures.js").Visit} visit
 * @param {import("openapi").NewGame} body
 */
async function settingUp(server, visit, body, phone = false) {
  const session = await server.call("POST", "auth/guest");
  const token = session.access_token;
  const { id } = await server.call("POST", "games", { token, body });
  const player = await visit(`/games/${id}`, { session, phone });
  /** @returns {Promise<Record<string, string>>} */
  const stored = async () => {
    /** @type {import("openapi").Game} */
    const { pieces } = await server.call("GET", `games/${id}`, { token });
    return Object.fromEntries(pieces.map(({ square, rank }) => [square, rank ?? "hidden"]));
  };
  return { player, stored };
}

test("pieces are placed, returned and dragged, and the draft outlives a reload", async ({ server, visit }) => {
  const { player, stored } = await settingUp(server, visit, { ruleset: "animals" });
  await player.press("trap, 6 left");
  await player.square("e5").click();
  await expect(player.toast).toContainText("four rows");
  for (const square of ["a1", "b1", "c1", "b1"]) await player.square(square).click();
  await expect(player.button("trap, 4 left")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Ready")).toBeDisabled();

  await player.button("apple, 1 left").dragTo(player.square("d2"));
  await player.square("d2").dragTo(player.square("a1"));
  await player.square("c1").dragTo(player.status);
  await player.press("Clear", "Go back");
  await expect.poll(stored).toEqual({ a1: "flag", d2: "bomb" });
  await player.page.reload();
  await player.sees("a1", "red apple");
  await expect(player.status).toContainText("Place 38 pieces");
});

test("a second tab takes up the draft when it gets the focus", async ({ server, visit }) => {
  const { player, stored } = await settingUp(server, visit, { ruleset: "duel" });
  const second = await visit(player.page.url(), { beside: player });
  await second.press("flag, 1 left");
  await second.square("a1").click();
  await expect.poll(stored).toEqual({ a1: "flag" });
  await player.page.evaluate(() => dispatchEvent(new Event("focus")));
  await player.sees("a1", "red flag");
});

test("a filled setup is saved, cleared and used again", async ({ server, visit }) => {
  const { player, stored } = await settingUp(server, visit, { ruleset: "classic", side: "blue" });
  await player.press("Fill");
  await expect(player.status).toContainText("All placed");
  const filled = await stored();
  await player.press("Saved setups");
  await player.page.getByLabel("Save the present setup as").fill("Left / right?");
  await player.press("Save", "Clear");
  await expect(player.status).toContainText("Place 40 pieces");
  await player.press("Saved setups", "Use Left / right?");
  await expect(player.status).toContainText("All placed");
  expect(await stored()).toEqual(filled);
  await player.press("Saved setups", "Delete Left / right?");
  await expect(player.dialog).toContainText("none yet");
});

test("a finger drags on a phone, where nothing is wider than the screen", async ({ server, visit }) => {
  const { player, stored } = await settingUp(server, visit, { ruleset: "classic" }, true);
  const [from, to] = [await player.button("flag, 1 left").boundingBox(), await player.square("e3").boundingBox()];
  const finger = await player.page.context().newCDPSession(player.page);
  for (const [type, box] of /** @type {const} */ ([
    ["touchStart", from],
    ["touchMove", to],
    ["touchEnd", null],
  ])) {
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 15, y: box.y + 15 }] : [] });
  }
  await expect.poll(stored).toEqual({ e3: "flag" });
  await expect(player.button("Ready")).toBeInViewport({ ratio: 1 });
  expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a game is set up and played by keyboard alone", async ({ server, visit }) => {
  const { player } = await settingUp(server, visit, { ruleset: "barrage", opponent: { bot: "random" } });
  const { keyboard } = player.page;
  /** @param {string} keys */
  const type = async (keys) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  /** @param {import("@playwright/test").Locator} target */
  const tabTo = async (target) => {
    for (let stops = 0; stops < 30 && !(await target.evaluate((it) => it.matches(":focus"))); stops++)
      await type("Tab");
    await expect(target).toBeFocused();
  };

  await tabTo(player.button("marshal (10), 1 left"));
  await type("Enter");
  await tabTo(player.square("e4"));
  await type("Enter ArrowDown f ArrowLeft b Delete 2 Home ArrowUp ArrowUp ArrowRight");
  await player.sees("e3", "red flag");
  await player.sees("d3", "red scout");
  await tabTo(player.button("Fill"));
  await type("Enter");
  await expect(player.status).toContainText("All placed");
  await tabTo(player.button("Ready"));
  await type("Enter");

  await expect(player.status).toContainText("Your turn");
  await expect(player.square("b5")).toBeFocused();
  await type("ArrowDown ArrowRight ArrowRight ArrowRight Enter");
  await player.sees("e5", "empty, can go here");
  await type("Escape");
  await player.sees("e5", /empty$/);
  await type("Enter ArrowUp Enter");
  await player.sees("e4", /empty|blue/);
});
