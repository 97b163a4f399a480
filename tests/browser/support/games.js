// Games that are prepared through the API, for tests that are about something later.

import { expect } from "@playwright/test";

/** @import { NewGame, Session, Side } from "openapi" */
/** @import { Visit } from "./fixtures.js" */
/** @import { Server } from "./server.js" */

/** A duel, which red's scout can win at once along the a-file. */
export const SETUPS = {
  red: {
    a4: "scout",
    b4: "marshal",
    e4: "scout",
    f4: "miner",
    j4: "general",
    a1: "flag",
    a2: "bomb",
    b1: "bomb",
    e1: "spy",
    f1: "miner",
  },
  blue: {
    a7: "flag",
    b7: "scout",
    e7: "general",
    f7: "bomb",
    j7: "marshal",
    i7: "scout",
    j10: "bomb",
    e9: "spy",
    f9: "miner",
    g9: "miner",
  },
};

export const ARMY = { marshal: 1, general: 1, miner: 2, scout: 2, spy: 1, bomb: 2, flag: 1 };

/**
 * A game at its first move.
 * @param {Server} server
 * @param {NewGame} [settings]
 * @param {Session[]} [users] new guests by default
 * @param {Record<Side, Record<string, string>>} [setups]
 */
export async function begunGame(server, settings = {}, users = [], setups = SETUPS) {
  /** @type {Session} */
  const red = users[0] ?? (await server.call("POST", "auth/guest"));
  /** @type {Session} */
  const blue = users[1] ?? (await server.call("POST", "auth/guest"));
  const { id } = await server.call("POST", "games", {
    token: red.access_token,
    body: { ruleset: "duel", ...settings },
  });
  await server.call("POST", `games/${id}/join`, { token: blue.access_token });
  for (const [{ access_token: token }, pieces] of /** @type {const} */ ([
    [red, setups.red],
    [blue, setups.blue],
  ])) {
    const body = settings.rated ? { fill: true, ready: true } : { pieces, ready: true };
    await server.call("PUT", `games/${id}/setup`, { token, body });
  }
  return { id, path: `/games/${id}`, red, blue };
}

/**
 * The same, with each player at a browser.
 * @param {Server} server
 * @param {Visit} visit
 * @param {NewGame} [settings]
 */
export async function seatedPlayers(server, visit, settings) {
  const { path, red, blue } = await begunGame(server, settings);
  const players = await Promise.all([visit(path, { session: red }), visit(path, { session: blue })]);
  return { red: players[0], blue: players[1], path };
}

/** Seven plies with fights at 3, 6 and 7, between players whose names look like markup. */
export const RECORD = {
  ruleset: "duel",
  players: { red: "<img src=x onerror=alert(1)>", blue: "<b>Bob</b>" },
  setups: SETUPS,
  moves: ["b4 b5", "e7 e6", "e4 e6", "b7 b6", "j4 j5", "b6 b5", "a4 a7"].map((move) => {
    const [from, to] = move.split(" ");
    return { from, to };
  }),
};

/**
 * Red at a browser, and blue's moves by the API.
 * @param {Server} server
 * @param {Visit} visit
 * @param {{ phone?: boolean, settings?: NewGame }} [how]
 */
export async function againstScript(server, visit, { phone = false, settings = {} } = {}) {
  const { id, path, red: session, blue } = await begunGame(server, settings);
  const red = await visit(path, { session, phone });
  await expect(red.status).toContainText("Your turn");
  /** @type {(side: "red" | "blue", action: string, body?: object) => Promise<unknown>} */
  const act = (side, action, body) =>
    server.call("POST", `games/${id}/${action}`, { token: (side === "red" ? session : blue).access_token, body });
  const ply = async () => (await server.call("GET", `games/${id}`)).ply;
  const fight = red.page.locator(".fight");
  /** From now on a fight lasts until the test lets time pass. */
  const stopTime = async () => {
    await red.page.emulateMedia({ reducedMotion: "reduce" });
    await red.page.clock.install();
    await red.page.clock.pauseAt(Date.now() + 5000);
  };
  return { red, act, ply, fight, stopTime };
}
