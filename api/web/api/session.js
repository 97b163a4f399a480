// Who is playing in this browser. All tabs share one session, through local storage.

import { recall, remember } from "../ui/storage.js";
import { reconnect } from "./connection.js";
import { Refusal, send, Unreachable } from "./http.js";

/** @import { Credentials, Recovery, Session } from "openapi" */
/** @typedef {Session & { renew_at: number }} Stored */
/** @typedef {"new guest" | "ended" | "chosen"} Cause of a change of user; `ended` is by the server or another tab */

const RENEW_AFTER = 0.9;
const REGISTRATION_ATTEMPTS = 10;

/** @type {((cause: Cause) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let announced = currentUser();

addEventListener("storage", () => announce(stored() ? "chosen" : "ended"));

function stored() {
  const session = /** @type {Stored | null} */ (recall("session"));
  return session?.user && session.access_token ? session : null;
}

export function currentUser() {
  return stored()?.user ?? null;
}

export const isRegistered = () => (currentUser()?.kind ?? "guest") !== "guest";

/** @param {(cause: Cause) => void} listener */
export function onUserChange(listener) {
  listeners.push(listener);
}

export async function accessToken() {
  const session = stored();
  if (session && Date.now() > session.renew_at) await renew(session.access_token);
  return stored()?.access_token;
}

/** Makes a guest, unless somebody is signed in. */
export function ensureUser() {
  return inTurn(async () => {
    if (!stored()) keep(await send("post", "/auth/guest"), "new guest");
  });
}

/**
 * Replaces an access token, unless another request or tab has. A session that the server has ended is dropped.
 * @param {string} spent
 */
export function renew(spent) {
  return inTurn(async () => {
    const session = stored();
    if (session?.access_token !== spent) return;
    try {
      keep(await send("post", "/auth/refresh", { body: { refresh_token: session.refresh_token } }));
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      keep(null, "ended");
    }
  });
}

/**
 * A guest who registers keeps its games. Registering ends the guest's session, so without an answer this keeps its turn
 * until it knows: any other request would find that session dead, and drop it.
 * @param {Credentials} body
 */
export async function register(body) {
  const token = await accessToken();
  await inTurn(async () => {
    for (let attempt = 1; ; attempt++) {
      try {
        return keep((attempt > 1 && (await tryLogIn(body))) || (await send("post", "/auth/register", { body, token })));
      } catch (error) {
        if (!(error instanceof Unreachable) || attempt === REGISTRATION_ATTEMPTS) throw error;
        await reconnect();
      }
    }
  });
}

/**
 * Null if the name or the password is wrong.
 * @param {Credentials} body
 */
function tryLogIn(body) {
  return send("post", "/auth/login", { body }).catch((error) => {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  });
}

/** @param {Credentials} body */
export function logIn(body) {
  return inTurn(async () => keep(await send("post", "/auth/login", { body })));
}

/** @param {Recovery} body */
export function recover(body) {
  return inTurn(async () => keep(await send("post", "/auth/recover", { body })));
}

/** The session is forgotten at once, as a shared computer needs. The server is told as soon as it can be reached. */
export async function logOut() {
  await inTurn(async () => {
    const session = stored();
    if (session) remember("logouts", [...pendingLogouts(), session.refresh_token]);
    keep(null);
  });
  void finishLoggingOut();
}

const pendingLogouts = () => /** @type {string[] | null} */ (recall("logouts")) ?? [];

export async function finishLoggingOut() {
  for (let [token] = pendingLogouts(); token; [token] = pendingLogouts()) {
    try {
      await send("post", "/auth/logout", { body: { refresh_token: token } });
      remember(
        "logouts",
        pendingLogouts().filter((each) => each !== token),
      );
    } catch (error) {
      // After a refusal, the next visit tries again.
      if (!(error instanceof Unreachable)) return;
      await reconnect();
    }
  }
}

/**
 * One change of session at a time: among all tabs where there are locks (not on plain HTTP), else in this one.
 * @param {() => Promise<void>} change
 */
async function inTurn(change) {
  const done = lastChange.then(async () => {
    await ("locks" in navigator ? navigator.locks.request("session", change) : change());
  });
  lastChange = done.catch(() => null);
  await done;
}

/**
 * @param {Session | null} session
 * @param {Cause} [cause]
 */
function keep(session, cause = "chosen") {
  remember("session", session && { ...session, renew_at: Date.now() + session.expires_in * 1000 * RENEW_AFTER });
  announce(cause);
}

/** @param {Cause} cause */
function announce(cause) {
  const user = currentUser();
  if (user?.id === announced?.id && user?.kind === announced?.kind) return;
  announced = user;
  for (const listener of listeners) listener(cause);
}
