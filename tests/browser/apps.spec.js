// Apps sign in through the real page.

import { readFile } from "node:fs/promises";

import * as oauth from "oauth4webapi";

import { expect, test } from "./support/fixtures.js";
import { begunGame } from "./support/games.js";
import { serving, showing } from "./support/site.js";

const PASSWORD = "correct horse";
const ON_LOOPBACK = { [oauth.allowInsecureRequests]: true };

test("an OAuth library signs a new user in, who sees the app in the account until it signs out", async ({
  server,
  visit,
}) => {
  const issuer = new URL(server.url);
  const found = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...ON_LOOPBACK });
  const [as, client] = [await oauth.processDiscoveryResponse(issuer, found), { client_id: "<b>Pocket</b>" }];
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
  const pkce = { code_challenge: await oauth.calculatePKCECodeChallenge(verifier), code_challenge_method: "S256" };
  await serving(showing("<h1>Back</h1>"), async (origin) => {
    const back = `${origin}/back`;
    const query = { ...client, ...pkce, response_type: "code", redirect_uri: back, scope: "play", state };
    const address = `${as.authorization_endpoint}?${new URLSearchParams(query)}`;
    const user = await visit(address, { phone: true });
    const answer = async () => {
      await user.page.waitForURL(`${back}?*`);
      return oauth.validateAuthResponse(as, client, new URL(user.page.url()), state);
    };
    await expect(user.page.getByRole("main")).toContainText(
      /on this device:http:\/\/127.0.0.1.*<b>Pocket<\/b>.*Play as you/,
    );
    await expect(user.page.getByRole("main")).not.toContainText("Run tournaments");
    await user.press("Refuse");
    await expect(answer()).rejects.toMatchObject({ error: "access_denied" });

    await user.page.goto(address);
    await user.press("Register to go on");
    await user.submit("Register", "pocketed", PASSWORD);
    await user.press("Later", "Allow");
    const none = oauth.None();
    const exchange = await oauth.authorizationCodeGrantRequest(
      as,
      client,
      none,
      await answer(),
      back,
      verifier,
      ON_LOOPBACK,
    );
    const { access_token: token, scope } = await oauth.processAuthorizationCodeResponse(as, client, exchange);
    expect([scope, (await server.call("GET", "me", { token })).username]).toEqual(["read play", "pocketed"]);

    await user.page.goto("/account");
    const listed = user.page.getByRole("region", { name: "Apps and tokens" });
    await expect(listed).toContainText(/<b>Pocket<\/b>http:\/\/127.0.0.1 · read, play · last used .* · until /);
    await oauth.processRevocationResponse(await oauth.revocationRequest(as, client, none, token, ON_LOOPBACK));
    await user.page.reload();
    await expect(listed).toContainText("You have none");

    user.expectRefusal(422);
    await user.page.goto(`${address}&scope=chat`);
    await expect(user.page.getByRole("main")).toContainText(/cannot sign in.*scope/);
    await user.page.goto(address.replace("S256", "plain"));
    await expect(user.page.getByRole("main")).toContainText(/cannot sign in.*must be `S256`/);
    await expect(user.page.getByRole("main").getByRole("button")).toHaveCount(0);
  });
});

test("the API guide's page signs in and shows the user's games live", async ({ server, visit }) => {
  const guide = await readFile(new URL("../../docs/api.md", import.meta.url), "utf8");
  const html = guide.split("```html\n")[1]?.split("```")[0] ?? "";
  expect(html.trim().split("\n").length).toBeLessThan(60);
  const session = await server.call("POST", "auth/register", { body: { username: "onlooker", password: PASSWORD } });
  const [token, { id }] = [session.access_token, await begunGame(server, {}, [session])];
  await serving(showing(html.replace("http://127.0.0.1:8080", server.url)), async (origin) => {
    const user = await visit(origin, { session });
    await user.press("Sign in", "Allow");
    await expect(user.page.getByRole("listitem")).toHaveText(/onlooker against guest-\d+: playing, ply 0/);
    await server.call("POST", `games/${id}/moves`, { token, body: { from: "j4", to: "j5" } });
    await expect(user.page.getByRole("listitem")).toContainText("ply 1");
    const [listed] = (await server.call("GET", "me/tokens", { token })).items;
    await server.call("DELETE", `me/tokens/${listed.id}`, { token });
    await expect(user.button("Sign in")).toBeVisible();
  });
});

test("the API reference signs in as an app", async ({ server, visit }) => {
  const session = await server.call("POST", "auth/register", { body: { username: "reference", password: PASSWORD } });
  const { page } = await visit("/docs", { session });
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const opened = page.waitForEvent("popup");
  await page.getByRole("button", { name: "Apply given OAuth2 credentials" }).click();
  await (await opened).getByRole("button", { name: "Allow" }).click();
  await expect(page.getByRole("button", { name: "Remove authorization" }).last()).toBeVisible();
  await page.locator(".modal-ux .close-modal").click();
  const operation = page.locator("[id$=get_me]");
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("button", { name: "Execute" }).click();
  await expect(operation.locator(".live-responses-table .response")).toContainText('"reference"');
});
