// Sending many records: an archive as it is, and loose files packed into one.

import { insist } from "../api/client.js";
import { Refusal, send } from "../api/http.js";
import { ensureUser } from "../api/session.js";
import { t } from "../ui/language.js";
import { explain } from "../ui/problems.js";
import { pause } from "../ui/time.js";
import { isCancelled } from "../ui/toast.js";

/** @import { Visibility } from "openapi" */
/** @typedef {{ file: string | null, status: "imported" | "duplicate" | "replaced" | "refused", game?: string | null, differs?: string[], isResent?: boolean, detail: string | null }} Line */

const LARGEST_RECORD = 4 * 1024 * 1024;
const LARGEST_ARCHIVE = 64 * 1024 * 1024;
const PACKED_BYTES = 8 * 1024 * 1024;
const PATIENCE_MS = 30 * 60_000;
const BUSY_ATTEMPTS = 30;
const BUSY_PAUSE_MS = 1000;
const BLOCK = 512;

/** @param {File} file */
export const isArchive = ({ name }) => /\.(zip|tar|gz|tgz|xz|txz|ndjson|jsonl|7z|rar|bz2|zst)$/i.test(name);

/**
 * The server would hang up in mid-upload on what is too large, and the browser on what it cannot read, such as a
 * dropped folder. Either would look like a lost connection.
 * @param {File} file
 */
async function contentOf(file) {
  const [largest, { name }] = [isArchive(file) ? LARGEST_ARCHIVE : LARGEST_RECORD, file];
  if (file.size > largest)
    throw new Error(t("{name} is too large: it may have {size} MiB at most.", { name, size: largest >> 20 }));
  return file.arrayBuffer().catch(() => Promise.reject(new Error(t("{name} cannot be read.", { name }))));
}

/** @type {(files: File[], query: { visibility: Visibility, replace: boolean }, onLine: (line: Line) => void, signal: AbortSignal) => Promise<void>} */
export async function importAll(files, query, onLine, signal) {
  await ensureUser();
  /** @type {(parts: BlobPart[], name?: string) => Promise<void>} */
  const upload = (parts, name) =>
    sendArchive(new Blob(parts), query, (line) => onLine({ ...line, file: line.file ?? name ?? null }), signal);
  /** @type {BlobPart[]} */
  let packed = [];
  let size = 0;
  async function sendPacked() {
    if (size > 0) await upload([...packed, new Uint8Array(2 * BLOCK)]);
    [packed, size] = [[], 0];
  }
  for (const file of files) {
    try {
      const content = await contentOf(file);
      if (isArchive(file)) await upload([content], file.name);
      else {
        packed.push(
          tarHeader(file.name, content.byteLength),
          content,
          new Uint8Array(-content.byteLength & (BLOCK - 1)),
        );
        size += content.byteLength + 2 * BLOCK;
      }
    } catch (error) {
      if (isCancelled(error)) throw error;
      onLine({ file: file.name, status: "refused", detail: explain(error) });
    }
    if (size >= PACKED_BYTES) await sendPacked();
  }
  await sendPacked();
}

/**
 * After a break the archive is sent again, and its lines come again. Each is passed on once, as it first came.
 * @type {(body: Blob, query: { visibility: Visibility, replace: boolean }, onLine: (line: Line) => void, signal: AbortSignal) => Promise<void>}
 */
async function sendArchive(body, query, onLine, signal) {
  let [told, attempts] = [0, 0];
  /** @param {string | undefined} token */
  function attempt(token) {
    let read = 0;
    const isResent = ++attempts > 1;
    /** @param {string} json */
    function take(json) {
      if (++read <= told) return;
      told = read;
      onLine({ ...JSON.parse(json), isResent });
    }
    return send("post", "/imports/archive", { body, query, token, onLine: take, patience: PATIENCE_MS, signal });
  }
  for (let count = 1; ; count++) {
    try {
      return void (await insist(attempt, signal));
    } catch (error) {
      // The server may still be at the attempt that broke.
      if (!(error instanceof Refusal && error.status === 429) || count === BUSY_ATTEMPTS) throw error;
      await pause(BUSY_PAUSE_MS, signal);
    }
  }
}

/**
 * POSIX ustar. A name is cut to its 100 bytes.
 * @type {(name: string, size: number) => Uint8Array<ArrayBuffer>}
 */
function tarHeader(name, size) {
  const header = new Uint8Array(BLOCK);
  /** @type {(text: string, at: number, room: number) => unknown} */
  const put = (text, at, room) => new TextEncoder().encodeInto(text, header.subarray(at, at + room));
  put(name, 0, 100);
  put(size.toString(8).padStart(11, "0"), 124, 11);
  put(" ".repeat(8) + "0", 148, 9);
  put("ustar\u000000", 257, 8);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  put(`${checksum.toString(8).padStart(6, "0")}\0`, 148, 7);
  return header;
}
