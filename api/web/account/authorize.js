// The page on which a user allows an app, or refuses it. Nobody is sent anywhere without a tap.

import { api, once } from "../api/client.js";
import { Refusal, send } from "../api/http.js";
import { currentUser } from "../api/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { note, page } from "../ui/page.js";
import { openLogIn, openRegister } from "./dialogs.js";
import { SCOPES } from "./scopes.js";

/** @import { AuthorizationRequest } from "openapi" */

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function authorizeScreen(main, signal) {
  const query = new URLSearchParams(location.search);
  // A parameter that is repeated goes as a list, which the server refuses by its name.
  const given = [...query].map(([name, value]) => [name, query.getAll(name).length > 1 ? query.getAll(name) : value]);
  const body = /** @type {AuthorizationRequest} */ (Object.fromEntries(given));
  let asked;
  try {
    asked = await send("post", "/authorizations/preview", { body, signal });
  } catch (error) {
    if (!(error instanceof Refusal && [400, 422].includes(error.status))) throw error;
    // The cause is for the app's developer, who reads the API's English.
    const cause = h("p", { class: "problem", lang: "en" }, error.message);
    return main.append(
      page(t("This app cannot sign in"), note(t("Its request is faulty. Tell whoever made it.")), cause),
    );
  }
  const { name, app, scopes, refusal } = asked;
  // This finds out whether the session has ended, and renews its token.
  const user = currentUser() && (await api("get", "/me", { signal }));
  const allow = async () => location.replace((await once("post", "/me/authorizations", { body, signal })).redirect);
  const answers = user
    ? [button(t("Allow"), allow, { look: "primary" })]
    : [button(t("Log in to go on"), openLogIn, { look: "primary" }), button(t("Register to go on"), openRegister)];
  const isOnThisDevice = !app.startsWith("https://");
  const request = h(
    "section",
    { class: "box stack consent", "aria-label": t("What the app asks for") },
    h("p", {}, isOnThisDevice ? t("The access goes to a program on this device:") : t("The access goes to this site:")),
    h("strong", {}, app),
    h(
      "p",
      {},
      `${t("It calls itself")} `,
      h("bdi", {}, h("q", {}, name)),
      `. ${t("This server has not checked that.")}`,
    ),
    h("h2", {}, t("What it may do for a year")),
    h("ul", {}, ...scopes.map((scope) => h("li", {}, SCOPES[scope].meaning))),
    note(t("It does not get your password, and you can revoke it on your account's page.")),
    user && h("p", {}, t("You are logged in as {name}.", { name: user.username })),
    h(
      "div",
      { class: "buttons" },
      button(t("Refuse"), () => location.replace(refusal)),
      ...answers,
    ),
  );
  main.append(page(t("Allow this app?"), request));
}
