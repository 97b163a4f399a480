// A person at a browser.

import { once } from "node:events";

import { expect } from "@playwright/test";

/** @import { Locator, Page } from "@playwright/test" */
/** @import { Session } from "openapi" */

export class Player {
  /** @type {RegExp[]} What this test expects in the console. Anything else there fails it. */
  tolerated = [];

  /**
   * @param {Page} page
   * @param {(text: string) => void} onError
   */
  constructor(page, onError) {
    this.page = page;
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.toast = page.locator(".toast");
    page.on("pageerror", (error) => onError(error.stack ?? error.message));
    page.on("console", (message) => {
      const isBad = message.type() === "error" || message.type() === "warning";
      if (isBad && !this.tolerated.some((pattern) => pattern.test(message.text()))) {
        onError(`${message.text()} at ${message.location().url}`);
      }
    });
  }

  /**
   * A browser logs every refused request.
   * @param {number} status
   */
  expectRefusal(status) {
    this.tolerated.push(new RegExp(`responded with a status of ${status}`));
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** @param {string} name */
  button(name) {
    return this.page.locator("dialog:last-of-type, body:not(:has(dialog))").getByRole("button", { name, exact: true });
  }

  /** @param {string[]} names of buttons, clicked one after the other */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** @param {string[]} names of radio buttons */
  async choose(...names) {
    for (const name of names) await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async move(from, to) {
    await expect(this.status).toContainText("Your turn");
    await this.square(from).click();
    await this.square(to).click();
    await expect(this.square(from)).toHaveAccessibleName(/empty/);
  }

  /** @type {(square: string, content: string | RegExp) => Promise<void>} */
  async sees(square, content) {
    if (typeof content !== "string") return expect(this.square(square)).toHaveAttribute("aria-label", content);
    await expect.poll(() => this.square(square).getAttribute("aria-label")).toContain(`${square}, ${content}`);
  }

  /**
   * Has the server seem to fail on some requests for a while.
   * @type {(url: RegExp, meanwhile: () => Promise<void>) => Promise<void>}
   */
  async failing(url, meanwhile) {
    await this.page.route(url, (route) => route.fulfill({ status: 500 }));
    await meanwhile();
    await this.page.unroute(url);
  }

  /**
   * Lets requests through to the server, but holds its answers back for a while.
   * @type {(url: RegExp, meanwhile: () => Promise<void>) => Promise<void>}
   */
  async answeredLate(url, meanwhile) {
    const released = new AbortController();
    const release = once(released.signal, "abort");
    await this.page.route(url, async (route) => {
      const response = await route.fetch();
      await release;
      await route.fulfill({ response });
    });
    await meanwhile();
    released.abort();
    await this.page.unrouteAll({ behavior: "wait" });
  }

  /**
   * The next such request is carried out, and its answer is lost.
   * @param {RegExp} url
   */
  async loseAnswer(url) {
    this.tolerated.push(/net::ERR_/);
    await this.page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }

  /** @param {Locator} locator */
  async centreOf(locator) {
    const { x, y, width, height } = (await locator.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    return { x: x + width / 2, y: y + height / 2, width };
  }

  /**
   * Taps an element once it takes taps, and the same spot again as soon as `effect` is there.
   * @type {(locator: Locator, effect: () => boolean) => Promise<void>}
   */
  async doubleTap(locator, effect) {
    await locator.click({ trial: true });
    const { x, y } = await this.centreOf(locator);
    // The page's animations say what has settled. With those at a standstill, a slow machine changes nothing.
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await this.page.mouse.click(x, y);
    await this.page.waitForFunction(effect);
    await this.page.mouse.click(x, y);
    await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  }

  /** @type {(meanwhile: () => Promise<void>) => Promise<void>} */
  async offline(meanwhile) {
    this.tolerated.push(/net::ERR_|WebSocket/);
    await this.page.context().setOffline(true);
    await meanwhile();
    await this.page.context().setOffline(false);
  }

  /**
   * Fills in the dialog for registering or logging in.
   * @type {(title: string, name: string, password: string) => Promise<void>}
   */
  async submit(title, name, password) {
    await this.dialog.getByLabel("Username").fill(name);
    await this.dialog.getByLabel("Password").fill(password);
    await this.dialog.getByRole("button", { name: title }).click();
  }

  /** @returns {Promise<Session>} */
  session() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem("stratego.session") ?? "null"));
  }

  get gameId() {
    return new URL(this.page.url()).pathname.replace("/games/", "");
  }
}
