// The tab's socket, which carries its moves and all that it follows. It is opened again whenever it breaks.

import { pause, until } from "../ui/time.js";
import { complain } from "../ui/toast.js";
import { insist } from "./client.js";
import { reconnect } from "./connection.js";
import { Refusal } from "./http.js";
import { Link } from "./link.js";
import { onUserChange } from "./session.js";

/** @import { FollowRequest, NewMove, SocketMessage } from "openapi" */
/** @typedef {Pick<FollowRequest, "topic" | "game" | "tournament">} Topic */

const TROUBLE_PAUSE_MS = 3000;

/** @type {Link | undefined} */
let current;

// A socket is one account's.
onUserChange(() => current?.close());

/** @type {<T>(use: (link: Link) => Promise<T>, signal: AbortSignal, mayWait?: boolean) => Promise<T>} */
function withLink(use, signal, mayWait = true) {
  /** @type {(token: string | undefined) => ReturnType<typeof use>} */
  async function attempt(token) {
    signal.throwIfAborted();
    const link = (current = current && !current.ended.aborted ? current : new Link());
    try {
      await link.signIn(token);
      signal.throwIfAborted();
      return await use(link);
    } catch (error) {
      // The token or the user has changed, and the server is still there.
      if (link.ended.aborted && !link.isLost) return withLink(use, signal, mayWait);
      throw error;
    }
  }
  return insist(attempt, signal, mayWait);
}

/**
 * Gives the game's version. It does not wait for a lost connection.
 * @type {(game: string, move: NewMove, signal: AbortSignal) => Promise<number>}
 */
export async function sendMove(game, move, signal) {
  const { version } = await withLink((link) => link.ask({ type: "move", game, ...move }), signal, false);
  return version ?? 0;
}

/**
 * Follows a topic until the signal fires. It fails only if the topic is not there, or no longer.
 * @param {Topic} topic
 * @param {() => { take: (message: SocketMessage) => void, ready?: () => void }} begin is called anew after each break.
 *   `take` gets the messages of all topics, and `ready` is called when it has had this one's present state
 * @param {AbortSignal} signal
 */
export async function follow(topic, begin, signal) {
  while (!signal.aborted) {
    try {
      const link = await withLink((link) => followOn(link, topic, begin(), signal), signal);
      if (link.isLost) await reconnect(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal && error.status === 404) throw error;
      complain(error);
      await pause(TROUBLE_PAUSE_MS, signal);
    }
  }
}

/**
 * Resolves when the link, the topic or the signal ends it.
 * @type {(link: Link, topic: Topic, follower: ReturnType<Parameters<typeof follow>[1]>, signal: AbortSignal) => Promise<Link>}
 */
async function followOn(link, topic, { take, ready }, signal) {
  const end = new AbortController();
  const lasting = AbortSignal.any([signal, link.ended, end.signal]);
  // At once, so that it cannot overtake the next screen's request to follow the same.
  const unfollow = () => link.ask({ type: "unfollow", ...topic }).catch(() => null);
  signal.addEventListener("abort", unfollow, { signal: end.signal });
  link.listen((message) => {
    const isEnd = message.type === "unfollowed" && message.topic === topic.topic;
    if (isEnd && (message.game ?? message.tournament) === (topic.game ?? topic.tournament)) end.abort();
    else take(message);
  }, lasting);
  try {
    await link.ask({ type: "follow", ...topic });
    if (!lasting.aborted) ready?.();
    await until(lasting);
    return link;
  } finally {
    end.abort();
  }
}
