// How long the pages take on a phone with a slow link. `npm run first-load` prints it; no test depends on it.

import { chromium, devices } from "@playwright/test";

import { findChromium } from "./support/browsers.js";
import { begunGame, SETUPS } from "./support/games.js";
import { Server } from "./support/server.js";

/** Lighthouse's "slow 4G", and its processor, which is four times as slow as this one. */
const [ROUND_TRIP_MS, BYTES_A_SECOND, SLOWDOWN] = [150, 200_000, 4];
/** For the page, for what it names, and for the API's answer. */
const LEAST_ROUND_TRIPS = 3;

/** @type {(server: Server, plies: number) => Promise<string>} */
async function finishedGame(server, plies) {
  const rounds = [
    ["b4", "b5", "a5", "a6", "a5", "b5"],
    ["j7", "j6", "i6", "i5", "i6", "j6"],
  ];
  const moves = Array.from({ length: plies }, (_, ply) => {
    const [round, turn] = [rounds[ply % 2] ?? [], Math.floor(ply / 2)];
    return { from: round[turn % 6], to: round[(turn + 1) % 6] };
  });
  const { access_token: token } = await server.call("POST", "auth/guest");
  const body = {
    ruleset: "duel",
    rules: { quiet_limit: null },
    setups: SETUPS,
    moves,
    result: { winner: "red", reason: "resigned" },
  };
  return `/games/${(await server.call("POST", "imports?visibility=public", { token, body })).id}`;
}

const [server, browser] = [await Server.create(), await chromium.launch({ executablePath: findChromium() })];
try {
  await server.start();
  const piece = ".board .card";
  const pages = [
    ["The home page", "/", "main button.primary"],
    ["A game", (await begunGame(server)).path, piece],
    ["A replay of 400 plies", await finishedGame(server, 400), ".chances"],
    ["One of 4,000", await finishedGame(server, 4000), ".chances"],
  ];
  for (const [name, path, sign = ""] of pages) {
    const context = await browser.newContext(devices["Pixel 7"]);
    const page = await context.newPage();
    const phone = await context.newCDPSession(page);
    const link = { latency: ROUND_TRIP_MS, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND / 2 };
    await phone.send("Network.enable");
    await phone.send("Network.emulateNetworkConditions", { offline: false, ...link });
    await phone.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    let [bytes, requests] = [0, 0];
    phone.on("Network.loadingFinished", ({ encodedDataLength }) => {
      [bytes, requests] = [bytes + encodedDataLength, requests + Math.sign(encodedDataLength)];
    });
    for (const visit of ["first", "again"]) {
      await page.goto("about:blank");
      [bytes, requests] = [0, 0];
      const began = performance.now();
      await page.goto(server.url + path, { waitUntil: "commit" });
      await page.locator(sign).first().waitFor({ timeout: 60_000 });
      const [took, floor] = [
        performance.now() - began,
        LEAST_ROUND_TRIPS * ROUND_TRIP_MS + (1000 * bytes) / BYTES_A_SECOND,
      ];
      const [seconds, least] = [took, floor].map((ms) => (ms / 1000).toFixed(1));
      process.stdout.write(
        `${name}, ${visit}: ${requests} requests, ${Math.round(bytes / 1000)} KB, ${seconds} s; floor ${least} s, ${(took / floor).toFixed(1)} times\n`,
      );
    }
    await context.close();
  }
} finally {
  await browser.close();
  await server.remove();
}
