// Sending many records: an archive as it is, and loose files packed into one.

import { api } from "../api/client.js";
import { ensureUser } from "../api/session.js";
import { explain, isCancelled } from "../ui/toast.js";

/** @import { Visibility } from "openapi" */
/** @typedef {{ file: string | null, status: "imported" | "duplicate" | "replaced" | "refused", detail: string | null }} Line */

const LARGEST_RECORD = 4 * 1024 * 1024;
const LARGEST_ARCHIVE = 64 * 1024 * 1024;
const PACKED_BYTES = 8 * 1024 * 1024;
const PATIENCE_MS = 30 * 60_000;
const BLOCK = 512;

/** @param {File} file */
export const isArchive = ({ name }) => /\.(zip|tar|gz|tgz|xz|txz|ndjson|jsonl|7z|rar|bz2|zst)$/i.test(name);

/**
 * The server would hang up in mid-upload on what is too large, and the browser on what it cannot read, such as a
 * dropped folder. Either would look like a lost connection.
 * @param {File} file
 */
export async function contentOf(file) {
  const [largest, kind] = isArchive(file) ? [LARGEST_ARCHIVE, "an archive"] : [LARGEST_RECORD, "a record"];
  if (file.size > largest) throw new Error(`${file.name} is too large: ${kind} has at most ${largest >> 20} MiB.`);
  return file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name} cannot be read.`)));
}

/** @type {(files: File[], query: { visibility: Visibility, replace: boolean }, onLine: (line: Line) => void, signal: AbortSignal) => Promise<void>} */
export async function importAll(files, query, onLine, signal) {
  await ensureUser();
  /** @type {(parts: BlobPart[], name?: string) => Promise<unknown>} */
  const send = (parts, name) =>
    api("post", "/imports/archive", {
      body: new Blob(parts),
      query,
      onLine(json) {
        const line = /** @type {Line} */ (JSON.parse(json));
        onLine({ ...line, file: line.file ?? name ?? null });
      },
      patience: PATIENCE_MS,
      signal,
    });
  /** @type {BlobPart[]} */
  let packed = [];
  let size = 0;
  async function sendPacked() {
    if (size > 0) await send([...packed, new Uint8Array(2 * BLOCK)]);
    [packed, size] = [[], 0];
  }
  for (const file of files) {
    try {
      const content = await contentOf(file);
      if (isArchive(file)) await send([content], file.name);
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
