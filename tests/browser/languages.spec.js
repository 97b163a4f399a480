// Every word comes from a catalogue, and every page can be used in German on the narrowest phone.

import { readdirSync, readFileSync } from "node:fs";

import { AxeBuilder } from "@axe-core/playwright";

import { expect, test } from "./support/fixtures.js";
import { begunGame, RECORD } from "./support/games.js";
import { CLIENT, texts } from "./support/texts.js";

/** @import { Player } from "./support/player.js" */

const NARROW = { locale: "de-AT", viewport: { width: 320, height: 568 } };

/** @type {(name: string) => Record<string, string>} */
const catalogue = (name) => JSON.parse(readFileSync(`${CLIENT}/languages/${name}`, "utf8"));
/** @param {string} text */
const placeholders = (text) => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name).sort();

test("each catalogue has every text and no other, with its placeholders and plurals", () => {
  const { translated, untranslated } = texts();
  expect(untranslated).toEqual([]);
  const names = readdirSync(`${CLIENT}/languages`);
  expect(names).toEqual(expect.arrayContaining(["de.json", "nl.json"]));
  for (const name of names) {
    expect(Object.keys(catalogue(name)).sort(), name).toEqual(translated.toSorted());
    const forms = new Intl.PluralRules(name.replace(".json", "")).resolvedOptions().pluralCategories.length;
    for (const [text, translation] of Object.entries(catalogue(name))) {
      expect(placeholders(translation), translation).toEqual(placeholders(text));
      for (const [, choices = ""] of translation.matchAll(/\{\w+\|([^}]*)\}/g))
        expect(choices.split("|"), translation).toHaveLength(forms);
    }
  }
});

test("the browser's language is the page's, until the setting chooses another", async ({ visit }) => {
  const player = await visit("/setups", { browser: { locale: "nl-BE" } });
  await expect(player.status).toContainText("Nog 40 stukken");
  await expect(player.button("maarschalk (10), nog 1")).toBeVisible();
  await player.press("Instellingen");
  await player.choose("Deutsch");
  await player.press("Sluiten");
  await expect(player.button("Feldmarschall (10), noch 1")).toBeVisible();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "de");
  await expect((await visit("/", { browser: { locale: "ja" } })).button("Play a bot")).toBeVisible();
});

test("a refusal is worded by the page, beside its field", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", {
    body: { username: "wortlaut", password: "correct horse" },
  });
  const player = await visit("/", { session, browser: NARROW });
  player.expectRefusal(422);
  await player.press("Per Name einladen");
  await player.page.getByLabel("Benutzername des Gegners").fill("niemand");
  await player.press("Einladen");
  await expect(player.page.getByLabel("Benutzername des Gegners")).toHaveAccessibleDescription(
    "Niemand hat diesen Namen.",
  );
  await player.page.goto("/tournaments");
  await player.press("Neues Turnier");
  await player.dialog.getByLabel("Name", { exact: true }).fill("Pokal");
  await player.dialog.getByLabel("Minuten zum Aufstellen").fill("99999");
  await player.press("Erstellen");
  await expect(player.dialog.getByLabel("Minuten zum Aufstellen")).toHaveAccessibleDescription(
    "Das darf höchstens 30 Tage sein.",
  );
});

/** @type {(player: Player, name: string) => Promise<void>} */
async function inspect({ page }, name) {
  await expect(page.locator("h1")).toBeAttached();
  await expect(page.locator(".loading .searching")).toHaveCount(0);
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((it) => it.effect?.getTiming().iterations === 1 && it.finished)),
  );
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name.replace(/\W/g, "_")}.png`, fullPage: true });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      name,
    )
    .toEqual([]);
  const { tooWide, lines } = await page.evaluate(() => ({
    tooWide: [document.documentElement, ...document.querySelectorAll("dialog, .buttons, .button, .chip")]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ tagName, textContent }) => `${tagName}: ${textContent?.slice(0, 40)}`),
    lines: document.body.innerText.split(/\n| · /),
  }));
  const german = catalogue("de.json");
  const english = lines.filter((line) => line in german && !Object.values(german).includes(line));
  expect.soft({ tooWide, english }, name).toEqual({ tooWide: [], english: [] });
}

test("every page passes axe, fits 320 px and is all in German", async ({ server, visit }) => {
  const register = (/** @type {string} */ username) =>
    server.call("POST", "auth/register", { body: { username, password: "correct horse" } });
  const [session, rival] = [await register("pruefer"), await register("gegner")];
  const { access_token: token } = session;
  server.run("admin", "grant", "pruefer");
  const settings = { name: "Vereinsabend", system: "swiss", rounds: 1, clock: { initial_s: 6000 } };
  const cup = await server.call("POST", "tournaments", { token, body: settings });
  for (const player of [rival, await register("dritter")])
    await server.call("POST", `tournaments/${cup.id}/join`, { token: player.access_token });
  await server.call("POST", `tournaments/${cup.id}/rounds`, { token, body: { round: 1 } });
  const open = await server.call("POST", "tournaments", { token, body: { ...settings, rounds: 5, venue: "table" } });
  const direct = (method, route, body) => server.call(method, `tournaments/${open.id}/${route}`, { token, body });
  for (const name of ["Jürgen Müller-Lüdenscheidt", "Anouk", "Γιώργος", "Piet", "Sam"])
    await direct("POST", "players", { name });
  for (const round of [1, 2]) {
    await direct("POST", "rounds", { round });
    await direct("PUT", `rounds/${round}/boards/1`, { result: "red" });
    await direct("PUT", `rounds/${round}/boards/2`, { result: "both_forfeit", reason: "Zu spät" });
    await direct("POST", "players", { name: `Gast ${round}` }).then(() => direct("DELETE", `players/Gast ${round}`));
  }
  const playing = await begunGame(server, { clock: { initial_s: 6000 } }, [session, rival]);
  for (const text of ["Good luck!", "Donaudampfschifffahrtsgesellschaftskapitänsmütze"])
    await server.call("POST", `games/${playing.id}/chat`, { token: rival.access_token, body: { text } });
  await server.call("POST", "reports", { token, body: { user: "gegner", reason: "abuse", game: playing.id } });
  const waiting = await server.call("POST", "games", { token, body: { clock: { initial_s: 600 } } });
  const invitation = await server.call("POST", "games", {
    token: rival.access_token,
    body: { opponent: { user: "pruefer" } },
  });
  const replay = await server.call("POST", "imports?visibility=public", { token, body: RECORD });
  await server.call("POST", `games/${replay.id}/analysis`, { token });
  await server.call("POST", "me/tokens", { token, body: { name: "Läufer", expires_at: "2099-01-01T00:00:00Z" } });
  const app = {
    response_type: "code",
    client_id: "Tasche",
    redirect_uri: "https://ein-sehr-langer-name-fuer-eine-anwendung.example/",
    scope: "play study organise chat",
    code_challenge: "A".repeat(43),
    code_challenge_method: "S256",
  };

  const player = await visit("/", { session, browser: NARROW });
  for (const [name, path, ...buttons] of [
    ["home", "/", "Hausregeln", "Einstellungen"],
    ["learn", "/how-to-play"],
    ["editor", "/setups", "Gespeicherte Aufstellungen"],
    ["explorer", "/explorer?ruleset=duel"],
    ["imports", "/imports"],
    ["leaderboard", "/leaderboard"],
    ["profile", "/users/gegner"],
    ["tournaments", "/tournaments", "Neues Turnier"],
    ["tournament", `/tournaments/${cup.id}`, "Schiedsrichter", "Einstellungen ändern"],
    ["tables", `/tournaments/${open.id}`, "Spieler eintragen", "Anouk bearbeiten", "Runde 3 von Hand paaren"],
    ["account", "/account", "Mein Konto löschen"],
    ["authorize", `/oauth/authorize?${new URLSearchParams(app)}`],
    ["admin", "/admin"],
    ["user", "/admin?user=gegner", "Sperren"],
    ["users", "/admin?show=users"],
    ["site", "/admin?show=site"],
    ["log", "/admin?show=log"],
    ["about", "/about"],
    ["setup", `/games/${waiting.id}`],
    ["invitation", `/games/${invitation.id}`],
    ["play", playing.path, "Regeln", "Aufgeben", "Melden"],
    ["replay", `/games/${replay.id}`, "Ab hier spielen", "Herunterladen"],
  ]) {
    await player.page.goto(path ?? "", { waitUntil: "networkidle" });
    await inspect(player, name ?? "");
    for (const button of buttons) {
      await player.button(button).press("Enter");
      await expect(player.dialog).toBeVisible();
      await inspect(player, `${name} ${button}`);
      await player.page.keyboard.press("Escape");
    }
  }
  await inspect(await visit("/register", { browser: NARROW }), "register");
});
