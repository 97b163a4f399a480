// The server as a process of its own, with a private database in a scratch folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const TOP = fileURLToPath(new URL("../../..", import.meta.url));
const PROGRAM = process.env.STRATEGO_BIN ?? resolve(TOP, process.env.CARGO_TARGET_DIR ?? "target", "debug/stratego");

const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL|STRATEGO_(?!POSTGRES))/.test(name)),
);

export class Server {
  url = "http://127.0.0.1:0";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  static async create() {
    const folder = await mkdtemp(join(tmpdir(), "stratego-browser-"));
    // Under root, PostgreSQL runs as another user.
    await chmod(folder, 0o755);
    return new Server(folder);
  }

  /** Starts it; the second time, at the same address. */
  async start() {
    const flags = ["--listen", new URL(this.url).host, "--data-dir", join(this.folder, "data"), "--rate-limit", "off"];
    const child = spawn(PROGRAM, ["serve", ...flags, "--push-hosts", "127.0.0.1"], { env: ENVIRONMENT, stdio: "pipe" });
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    await once(child, "spawn").catch(() => Promise.reject(new Error(`${PROGRAM} does not run: try cargo build.`)));
    this.#process = child;
    for await (const line of createInterface({ input: child.stdout })) {
      this.url = line.slice(line.indexOf("http://"));
      return;
    }
    throw new Error(`The server did not start: ${log}`);
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal) {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  /** @param {string[]} words of a command, such as `admin grant ada`, to run on this server's database */
  run(...words) {
    execFileSync(PROGRAM, words, { env: { ...ENVIRONMENT, STRATEGO_DATA_DIR: join(this.folder, "data") } });
  }

  async remove() {
    await this.stop("SIGTERM");
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /**
   * Calls the API, for what a test prepares or checks behind the page's back.
   * @param {string} method
   * @param {string} path
   * @param {{ token?: string, body?: unknown }} [options]
   * @returns {Promise<any>}
   */
  async call(method, path, { token, body } = {}) {
    const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(`${this.url}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return JSON.parse(text || "null");
  }
}
