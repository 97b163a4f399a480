// The live update can show what an action has done before the action itself is answered.

import { expect, test } from "./support/fixtures.js";

/** @import { Visit } from "./support/fixtures.js" */
/** @import { Server } from "./support/server.js" */

/** @type {(server: Server, visit: Visit, username: string) => ReturnType<Visit>} */
async function invitedAsBlue(server, visit, username) {
  const session = await server.call("POST", "auth/register", { body: { username, password: "correct horse" } });
  const { access_token: token } = await server.call("POST", "auth/guest");
  const { id } = await server.call("POST", "games", { token, body: { side: "red", opponent: { user: username } } });
  return visit(`/games/${id}`, { session });
}

test("declining leads home and says so", async ({ server, visit }) => {
  const friend = await invitedAsBlue(server, visit, "decliner");
  await friend.answeredLate(/abort\?/, async () => {
    await friend.press("Decline");
    await expect(friend.status).toContainText("Declined");
  });
  await expect(friend.toast).toContainText("Invitation declined");
  await expect(friend.page).toHaveURL("/");
});

test("calling a game off leads home", async ({ visit }) => {
  const host = await visit("/");
  await host.press("Invite a friend");
  await host.answeredLate(/abort$/, async () => {
    await host.press("Call off", "Call off");
    await expect(host.status).toContainText("Called off");
  });
  await expect(host.page).toHaveURL("/");
});

test("joining as blue turns the board, and blue's army is set up", async ({ server, visit }) => {
  const friend = await invitedAsBlue(server, visit, "joiner");
  await friend.answeredLate(/join$/, async () => {
    await friend.press("Join this game");
    await expect(friend.status).toContainText("Place 40 pieces");
  });
  await expect(friend.page.locator("[data-square]").first()).toHaveAttribute("data-square", "j1");
  await friend.press("Fill");
  await friend.sees("a10", "blue");
});
