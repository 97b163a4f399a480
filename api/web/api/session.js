// Who is playing in this browser. All tabs share one session, through local storage.

import { recall, remember } from "../ui/storage.js";
import { Refusal, send } from "./http.js";

/** @import { Credentials, Session } from "openapi" */
/** @typedef {Session & { renew_at: number }} Stored */

const RENEW_AFTER = 0.9;

/** @type {((isNewGuest: boolean) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let announced = currentUser();

addEventListener("storage", () => announce(false));

function stored() {
  const session = /** @type {Stored | null} */ (recall("session"));
  return session?.user && session.access_token ? session : null;
}

export function currentUser() {
  return stored()?.user ?? null;
}

/** @param {(isNewGuest: boolean) => void} listener */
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
    if (!stored()) keep(await send("post", "/auth/guest"), true);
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
      keep(null);
    }
  });
}

/**
 * A guest who registers keeps its games.
 * @param {Credentials} body
 */
export async function register(body) {
  const token = await accessToken();
  await inTurn(async () => keep(await send("post", "/auth/register", { body, token })));
}

/** @param {Credentials} body */
export function logIn(body) {
  return inTurn(async () => keep(await send("post", "/auth/login", { body })));
}

export function logOut() {
  return inTurn(async () => {
    const session = stored();
    // On a shared computer, forgetting the session matters more than telling the server.
    keep(null);
    if (session) await send("post", "/auth/logout", { body: { refresh_token: session.refresh_token } });
  });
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

/** @param {Session | null} session */
function keep(session, isNewGuest = false) {
  remember("session", session && { ...session, renew_at: Date.now() + session.expires_in * 1000 * RENEW_AFTER });
  announce(isNewGuest);
}

/** @param {boolean} isNewGuest */
function announce(isNewGuest) {
  const user = currentUser();
  if (user?.id === announced?.id && user?.kind === announced?.kind) return;
  announced = user;
  for (const listener of listeners) listener(isNewGuest);
}
