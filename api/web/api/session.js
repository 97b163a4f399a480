// Who is playing in this browser. All tabs share one session, through local storage.

import { recall, remember } from "../ui/storage.js";
import { reconnect } from "./connection.js";
import { Refusal, send, Unreachable } from "./http.js";

/** @import { Credentials, PasswordChange, Recovery, Session, User } from "openapi" */
/** @typedef {Session & { renew_at: number }} Stored */
/** @typedef {"new guest" | "ended" | "chosen" | "renamed"} Cause of a change of user; `ended` is by the server or another tab */

const RENEW_AFTER = 0.9;
const ATTEMPTS = 10;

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
 * Makes a change that ends the session, and cannot be repeated. Without an answer it keeps its turn until it has found out
 * whether the change was made: any other request would find the session dead, and drop it.
 * @param {(token: string | undefined) => Promise<Session>} change
 * @param {Credentials} credentials those that hold after it
 */
async function changeCredentials(change, credentials) {
  const token = await accessToken();
  await untilAnswered(async (isRepeat) => keep((isRepeat && (await tryLogIn(credentials))) || (await change(token))));
}

/** @param {(isRepeat: boolean) => Promise<void>} attempt */
function untilAnswered(attempt) {
  return inTurn(async () => {
    for (let count = 1; ; count++) {
      try {
        return await attempt(count > 1);
      } catch (error) {
        if (!(error instanceof Unreachable) || count === ATTEMPTS) throw error;
        await reconnect();
      }
    }
  });
}

/**
 * A guest who registers keeps its games.
 * @param {Credentials} body
 */
export const register = (body) => changeCredentials((token) => send("post", "/auth/register", { body, token }), body);

/** @param {Recovery} body */
export const recover = (body) =>
  changeCredentials(() => send("post", "/auth/recover", { body }), {
    username: body.username,
    password: body.password,
  });

/** @type {(username: string, body: PasswordChange) => Promise<void>} */
export function changePassword(username, body) {
  const credentials = { username, password: body.new };
  return changeCredentials(async (token) => {
    await send("put", "/me/password", { body, token });
    return send("post", "/auth/login", { body: credentials });
  }, credentials);
}

/** @param {string | undefined} password */
export async function deleteAccount(password) {
  const token = await accessToken();
  await untilAnswered(async (isRepeat) => {
    await send("post", "/me/delete", { body: { password }, token }).catch((error) => {
      if (!(isRepeat && error instanceof Refusal && error.rule === "token_revoked")) throw error;
    });
    keep(null);
  });
}

/**
 * An administrator can change a name, which the stored session would not show for up to an hour.
 * @param {Pick<User, "id" | "username">} user as the server has it now
 */
export function noteName({ id, username }) {
  const session = stored();
  if (session?.user.id !== id || session.user.username === username) return;
  remember("session", { ...session, user: { ...session.user, username } });
  announce("renamed");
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
  const isSame = user?.id === announced?.id && user?.kind === announced?.kind;
  if (isSame && user?.username === announced?.username) return;
  announced = user;
  for (const listener of listeners) listener(isSame ? "renamed" : cause);
}
