// Installing the page, and its notifications. A mock on loopback stands in for the browser's push service.

import { createECDH, randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";

import ece from "http_ece";

import { expect, test } from "./support/fixtures.js";
import { serving } from "./support/site.js";

/** @import { Page } from "@playwright/test" */

const PASSWORD = "correct horse";

/** @param {Page} page */
const shown = (page) =>
  page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map(({ title, body }) => `${title}: ${body}`);
  });

test("the page can be installed, and its service worker answers no request", async ({ visit }) => {
  const { page } = await visit("/");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
  const answers = [];
  page.on("response", (response) => answers.push(response.fromServiceWorker()));
  await page.reload();
  expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  expect(new Set(answers)).toEqual(new Set([false]));
});

test("one switch brings notifications in the user's language, and a tap opens the game", async ({ server, visit }) => {
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
  const session = await server.call("POST", "auth/register", { body: { username: "schlaefer", password: PASSWORD } });
  const user = await visit("/about", { session, browser: { locale: "de", permissions: ["notifications"] } });
  const { page } = user;
  const devTools = await page.context().newCDPSession(page);
  let registrationId = "";
  devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations.at(-1)?.registrationId ?? registrationId;
  });
  await devTools.send("ServiceWorker.enable");
  /** @type {import("node:http").RequestListener} */
  async function deliver(request, response) {
    const data = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey, authSecret }).toString();
    await devTools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
    response.writeHead(201).end();
  }
  const subscriptions = async () => (await server.call("GET", "me/push", { token: session.access_token })).items.length;

  await serving(deliver, async (endpoint) => {
    await page.addInitScript(
      (json) => {
        const subscription = { toJSON: () => json, unsubscribe: async () => true };
        Object.assign(PushManager.prototype, {
          subscribe: async () => subscription,
          getSubscription: async () => subscription,
        });
      },
      { endpoint, keys },
    );
    await page.goto("/account");
    await page.getByLabel("Auf diesem Gerät benachrichtigen").check();
    await expect(user.button("Dieses Gerät entfernen")).toBeVisible();

    const { access_token: token, user: inviter } = await server.call("POST", "auth/guest");
    const game = await server.call("POST", "games", { token, body: { opponent: { user: "schlaefer" } } });
    await expect.poll(() => shown(page)).toEqual([`Du bist zu einer Partie eingeladen: ${inviter.username}`]);
    // Only a real tap may open a window, so the call is what can be seen.
    const opened = await page.context().serviceWorkers()[0]?.evaluate(`new Promise(async (resolve) => {
      clients.openWindow = resolve;
      const [notification] = await registration.getNotifications();
      const tap = new NotificationEvent("notificationclick", { notification });
      dispatchEvent(Object.assign(tap, { waitUntil() {} }));
    })`);
    expect(opened).toBe(`/games/${game.id}`);

    await user.press("Abmelden");
    await expect.poll(subscriptions).toBe(0);
    await page.goto("/login");
    await user.dialog.getByLabel("Benutzername").fill("schlaefer");
    await user.dialog.getByLabel("Passwort").fill(PASSWORD);
    await user.press("Anmelden");
    await expect.poll(subscriptions).toBe(1);
    await user.press("Einstellungen");
    await user.dialog.getByLabel("Auf diesem Gerät benachrichtigen").uncheck();
    await expect.poll(subscriptions).toBe(0);
  });
});

test("without the browser's permission the switch says so and stays off", async ({ visit }) => {
  const user = await visit("/about");
  await user.press("Settings");
  await user.page.getByLabel("Notify me on this device").click();
  await expect(user.dialog).toContainText("The browser does not allow notifications.");
  await expect(user.page.getByLabel("Notify me on this device")).not.toBeChecked();
});
