// Somebody else's server on loopback: an app's site, or a push service.

import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Serves while `work` runs, which is given the origin.
 * @type {(answer: import("node:http").RequestListener, work: (origin: string) => Promise<void>) => Promise<void>}
 */
export async function serving(answer, work) {
  const site = createServer(answer).listen(0, "127.0.0.1");
  await once(site, "listening");
  try {
    await work(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (site.address()).port}`);
  } finally {
    site.close().closeAllConnections();
  }
}

/** @type {(html: string) => import("node:http").RequestListener} */
export const showing = (html) => (_, response) => response.setHeader("Content-Type", "text/html").end(html);
