// A server for each worker, and browsers whose consoles must stay clean.

import { test as base, expect } from "@playwright/test";

import { Player } from "./player.js";
import { Server } from "./server.js";

/** @import { BrowserContext, BrowserContextOptions, Fixtures, PlaywrightWorkerArgs } from "@playwright/test" */
/** @import { Session } from "openapi" */
/**
 * Opens a page: in a new browser, which may be a phone's or be signed in already, or in another tab `beside` a player.
 * @typedef {(path: string, how?: { session?: Session, phone?: boolean, beside?: Player, browser?: BrowserContextOptions }) => Promise<Player>} Visit
 */

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @type {Fixtures<{ visit: Visit }, { server: Server }, {}, PlaywrightWorkerArgs>} */
const fixtures = {
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await Server.create();
      try {
        await server.start();
        await use(server);
      } finally {
        await server.remove();
      }
    },
    { scope: "worker" },
  ],

  visit: async ({ browser, server }, use) => {
    /** @type {BrowserContext[]} */
    const contexts = [];
    /** @type {string[]} */
    const errors = [];
    await use(async (path, { session, phone, beside, browser: wishes } = {}) => {
      const localStorage = session ? [{ name: "stratego.session", value: JSON.stringify(session) }] : [];
      const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
      const options = { baseURL: server.url, storageState, ...(phone && PHONE), ...wishes };
      const context = beside?.page.context() ?? (await browser.newContext(options));
      contexts.push(context);
      const player = new Player(await context.newPage(), (text) => errors.push(text));
      await player.page.goto(path);
      return player;
    });
    for (const context of contexts) await context.close();
    expect(errors, "errors in the console").toEqual([]);
  },
};

export const test = base.extend(fixtures);
export { expect };
