import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { RECORD } from "./support/games.js";

/** At ply 7, red's general attacks the marshal that a scout has shown. */
const BLUNDER = {
  ...RECORD,
  setups: {
    ...RECORD.setups,
    red: {
      a1: "flag",
      a2: "bomb",
      b1: "bomb",
      b2: "marshal",
      e1: "spy",
      f1: "miner",
      f2: "miner",
      a3: "scout",
      j3: "general",
      j4: "scout",
    },
  },
  moves: ["j4 j7", "j7 j6", "b2 b3", "j6 j5", "b3 b4", "j5 j4", "j3 j4"].map((move) => {
    const [from, to] = move.split(" ");
    return { from, to };
  }),
};

/**
 * @param {import("./support/server.js").Server} server
 * @param {object} record
 */
async function imported(server, record, visibility = "unlisted") {
  const session = await server.call("POST", "auth/guest");
  const { id } = await server.call("POST", `imports?visibility=${visibility}`, {
    token: session.access_token,
    body: record,
  });
  return { session, path: `/games/${id}` };
}

/** @type {(name: string, record: unknown) => { name: string, mimeType: string, buffer: Buffer }} */
const file = (name, record) => ({ name, mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(record)) });
/** @param {number} plies */
const cut = (plies) => ({ ...RECORD, moves: RECORD.moves.slice(0, plies) });

test("a visitor has a game analysed, and is led to its mistake and the better move", async ({ server, visit }) => {
  const { path } = await imported(server, BLUNDER);
  const player = await visit(`${path}?ply=6`);
  const { page } = player;
  const analysis = page.getByRole("region", { name: "Analysis" });
  await player.press("Analyse");
  await expect(analysis).toContainText(/Red: \d\s(blunder|mistake)/);
  await page.keyboard.press("Home");
  await expect(page.locator(".arrow path")).toHaveCount(0);
  await page.getByRole("slider").fill("6");
  await player.press("Next mistake");
  await expect(page.getByRole("slider")).toHaveValue("7");
  await expect(analysis).toContainText(/from what red knew, it gave away \d+%\. It gives a piece away\. Better was/);
  await expect(page.locator(".arrow.better, .arrow.worse")).toHaveCount(2);
  await player.sees("j3", "red general");
  await expect(page.locator(".chart .error")).not.toHaveCount(0);

  const later = await visit(path, { phone: true });
  await expect(later.page.getByLabel("Moves").getByRole("button").last()).toContainText("?");
});

test("the story leads to the error, whose line plays, and which is tried again and played on from", async ({
  server,
  visit,
}) => {
  const { path } = await imported(server, BLUNDER);
  const player = await visit(path);
  const analysis = player.page.getByRole("region", { name: "Analysis" });
  await player.press("Analyse");
  await expect(analysis).toContainText(/Choices −\d+%, luck/);
  const turn = analysis.getByRole("button", { name: /Move 7: red loses \d+% by choice/ });
  await expect(turn).toContainText("Red's general attacked blue's marshal. It gives a piece away.");
  await turn.click();
  await player.sees("j3", "red general");
  await player.press("Show why");
  await player.sees("j3", "empty");
  await player.sees("j4", "blue marshal");

  await player.press("Try again");
  await expect(analysis).toContainText(/find a better move for red than j3–j4/);
  await player.sees("e7", "blue hidden piece");
  /** @type {(from: string, to: string) => Promise<void>} */
  const attempt = async (from, to) => {
    await player.square(from).click();
    await player.square(to).click();
  };
  await attempt("j3", "j4");
  await expect(analysis).toContainText("That is the move that was played.");
  player.expectRefusal(422);
  await attempt("a2", "b2");
  await expect(player.toast).toContainText("That piece never moves.");
  await attempt("j3", "i3");
  await expect(analysis).toContainText(/j3–i3: (A sound move|That is the better move)/);
  await player.page.setViewportSize({ width: 390, height: 700 });
  await player.square("j3").scrollIntoViewIfNeeded();
  await expect(analysis.getByText("j3–i3:")).toBeInViewport();
  await player.press("Done");
  await player.sees("j3", "empty");

  await player.press("Play from here");
  await expect(player.dialog).toContainText("from move 6");
  await expect(player.dialog.getByRole("radio", { name: "Red" })).toBeChecked();
});

test("the editor reviews a setup as it is made", async ({ visit }) => {
  const player = await visit("/setups");
  const review = player.page.getByRole("region", { name: "Review" });
  await expect(review).toContainText("Place pieces");
  await player.page.getByRole("button", { name: /^flag/i }).click();
  await player.square("a4").click();
  await expect(review).toContainText(/Expected score against people's setups: \d+%.*can run straight at the flag: a4/);
});

test("in a side's view a face-down piece shows what it could be, on hover and on a tap", async ({ server, visit }) => {
  const { path } = await imported(server, RECORD);
  for (const phone of [false, true]) {
    const player = await visit(`${path}?ply=2&view=red`, { phone });
    await expect(player.page.locator(".likely")).toHaveCount(10);
    await expect(player.square("e6")).toHaveAccessibleDescription(/^(?!.*(bomb|flag)).*general \d+%/);
    await (phone ? player.square("a7").tap() : player.square("a7").hover());
    await expect(player.page.locator(".beliefs")).toContainText(/What a7 could be.*Flag(\d+|<1)%/);
    await player.choose("All");
    await expect(player.page.locator(".likely, .beliefs li")).toHaveCount(0);
  }
});

test("a setup is saved from a replay, and the game is played on from a move", async ({ server, visit }) => {
  const { path } = await imported(server, RECORD);
  const player = await visit(`${path}?ply=6`);
  await player.press("Save this setup");
  await player.dialog.getByRole("radio", { name: "Blue" }).check();
  await player.dialog.getByLabel("Save it as").fill("theirs");
  await player.press("Save");
  await expect(player.toast).toContainText("Setup saved");
  const saved = await server.call("GET", "me/setups/theirs", { token: (await player.session()).access_token });
  expect(saved.rows[0]).toBe("M2..B9..2F");

  await player.press("Play from here");
  await player.choose("Random");
  await player.press("Play");
  await expect(player.page.getByRole("heading", { level: 1 })).toContainText("Practice from move 6");
  await player.sees("e6", "blue general");
  await player.sees("a7", "blue hidden piece");
  await player.move("a4", "a7");
  await expect(player.dialog).toContainText("You won");
  await expect(player.button("Rematch").first()).toBeVisible();

  const practice = new URL(player.page.url()).pathname.slice(1);
  await player.press("See the replay", "Delete this practice", "Delete");
  await expect(player.toast).toContainText("deleted");
  await expect(server.call("GET", practice)).rejects.toThrow("not_found");
});

test("a friend who is invited to practise joins without setting up", async ({ server, visit }) => {
  const { path, session } = await imported(server, RECORD);
  const bob = await server.call("POST", "auth/guest");
  const player = await visit(`${path}?ply=3`, { session });
  await player.press("Play from here");
  await player.choose("A friend");
  await player.dialog.getByLabel("Their name").fill(bob.user.username);
  await player.press("Play");
  await expect(player.status).toContainText("Waiting for an opponent");
  const friend = await visit(player.page.url(), { session: bob });
  await friend.press("Join this game");
  await player.move("e6", "e5");
  await friend.sees("e5", "blue general");
});

test("the explorer shows a player's setups, and the editor everybody's", async ({ server, visit }) => {
  await imported(server, { ...RECORD, players: { red: "Explored", blue: "Other" } }, "public");
  const counted = async () => (await server.call("GET", "explorer/setups?ruleset=duel&player=explored")).setups;
  await expect.poll(counted).toBe(1);
  const player = await visit("/explorer", { phone: true });
  await player.choose("Duel");
  await expect(player.page).toHaveURL(/duel/);
  await player.choose("One player");
  await player.page.getByRole("textbox", { name: "Name" }).fill("explored");
  await player.press("Show");
  await expect(player.status).toContainText("1 setup from public games");
  await expect(player.page.getByLabel("a1: 1 setup, scoring 100%")).toHaveText("100%");
  await player.choose("Marshal");
  await expect(player.page.getByLabel("b4: 1 setup")).toBeVisible();
  await player.choose("Me");
  await expect(player.status).toContainText("No setups yet");

  await player.page.goto("/setups");
  await player.choose("Duel");
  await expect(player.status).toContainText("Place 10 pieces");
  await player.page.getByRole("checkbox", { name: /where people put/ }).check();
  await expect(player.page.getByLabel(/^a1: \d+ setups?/)).toBeVisible();
});

test("files and an archive are imported together, and then searched, renamed and deleted", async ({ visit }) => {
  const folder = await mkdtemp(join(tmpdir(), "stratego-"));
  await writeFile(join(folder, "packed.json"), JSON.stringify(cut(3)));
  execFileSync("tar", ["-czf", "club.tgz", "packed.json"], { cwd: folder });
  const archive = { name: "club.tgz", mimeType: "application/gzip", buffer: await readFile(join(folder, "club.tgz")) };
  await rm(folder, { recursive: true });

  const player = await visit("/imports");
  const { page } = player;
  const files = [file("première.json", cut(1)), file("<b>notes", "?"), archive, file("again.json", cut(1))];
  await page.locator("[type=file]").setInputFiles(files);
  await expect(player.status).toHaveText("Imported: 2. There already: 1. Refused: 1.");
  await expect(page.getByLabel("Refused")).toContainText("<b>notes Line 1");
  const rows = page.getByRole("region", { name: "My imports" }).getByRole("listitem");
  await expect(rows).toContainText(["première.json", "packed.json"]);

  await page.getByRole("searchbox").fill("PREMIÈRE");
  await expect(rows).toHaveCount(1);
  await player.press("Rename première.json");
  await player.dialog.getByLabel("Title").fill("Club final");
  await player.dialog.getByRole("radio", { name: "Anyone with the link" }).check();
  await player.press("Save");
  await expect(rows).toContainText([/Club final.*Unlisted/]);
  await player.press("Delete Club final", "Delete");
  await expect(rows).toHaveCount(0);
  await page.reload();
  await expect(rows).toHaveCount(1);
});

test("a corrected record is shown as different, replaces the import on request, and is found by its name", async ({
  visit,
}) => {
  const player = await visit("/imports");
  const { page } = player;
  await page.getByRole("radio", { name: "Everybody" }).check();
  /** @param {string} red */
  const named = (red) => ({ ...cut(2), players: { red, blue: "Bo" } });
  /** @param {string} red */
  const send = (red) => page.locator("[type=file]").setInputFiles([file("a.json", named(red)), file("b.json", cut(1))]);
  await send("ACDC");
  await expect(player.status).toHaveText("Imported: 2. There already: 0. Refused: 0.");
  await send("AC/DC");
  await expect(page.getByLabel("Different from before")).toContainText('sent now as "AC/DC"');
  await player.press("Replace those that differ");
  await expect(player.status).toHaveText("Imported: 0. There already: 1. Refused: 0. Replaced: 1.");
  await expect(page.getByRole("region", { name: "My imports" })).toContainText("AC/DC vs Bo");
  await expect(async () => {
    await page.goto("/explorer?ruleset=duel&whose=imported&player=ac/dc");
    await expect(player.status).toContainText("1 setup from", { timeout: 1000 });
  }).toPass();
});
