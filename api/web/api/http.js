// One request to the API, typed by the OpenAPI document.

import { t } from "../ui/language.js";

/** @import { paths, Problem, ProblemMessage } from "openapi" */

/** @typedef {keyof paths extends infer P ? P extends `/api/v1${infer Rest}` ? Rest : never : never} Route */
/** @typedef {"get" | "post" | "put" | "patch" | "delete"} Method */
/**
 * @template {Method} M
 * @template {Route} R
 * @typedef {NonNullable<paths[`/api/v1${R}`][M]>} Operation
 */
/**
 * @template T
 * @typedef {T extends { content: { "application/json": infer J } } ? J : never} Json
 */
/**
 * @template O
 * @typedef {O extends { responses: infer All } ? Json<All[keyof All & (200 | 201 | 202)]> : never} Answer
 */
/**
 * @template O
 * @typedef {object} Options
 * @property {O extends { parameters: { path: infer P } } ? P : never} [path]
 * @property {O extends { parameters: { query?: infer Q } } ? Q : never} [query]
 * @property {O extends { requestBody?: infer B } ? Json<B> | Blob : never} [body]
 * @property {string} [key] an Idempotency-Key
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {number} [patience] the milliseconds after which silence counts as a lost connection
 * @property {boolean} [raw] answer with a Blob
 * @property {(json: string) => void} [onLine] takes each line of NDJSON as it comes
 * @property {boolean} [outlivesPage] it is sent even if the tab closes
 * @property {string} [accept] the media type that is wanted
 */

const USUAL_PATIENCE_MS = 20_000;

/** The `Date` header has whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 2000;

let skew = 0;

/** The time by the server's clock, however the device's is set. */
export const serverNow = () => Date.now() + skew;

/** The server said no, and nothing changed. */
export class Refusal extends Error {
  /** @param {Pick<Problem, "status" | "code"> & Partial<ProblemMessage>} problem */
  constructor({
    status,
    code,
    detail,
    field = null,
    rule = null,
    limit = null,
    suspension = null,
    retry_after_s = null,
  }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.field = field;
    this.rule = rule;
    this.limit = limit;
    this.suspension = suspension;
    /** In seconds. */
    this.wait = retry_after_s;
  }
}

/** No answer came, so the outcome is unknown. */
export class Unreachable extends Error {
  constructor() {
    super(t("The server has not answered, so this may or may not have worked."));
  }
}

/**
 * @template {Method} M
 * @template {Route} R
 * @param {M} method
 * @param {R} route
 * @param {Options<Operation<M, R>>} [options]
 * @returns {Promise<Answer<Operation<M, R>>>}
 */
export async function send(method, route, options = {}) {
  const { body, key, token, signal, patience = USUAL_PATIENCE_MS, raw, accept, onLine } = options;
  const [url, deadline] = [address(route, options.path ?? {}, options.query ?? {}), AbortSignal.timeout(patience)];
  let response, content;
  try {
    response = await fetch(url, {
      method: method.toUpperCase(),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
        ...(accept && { Accept: accept }),
      },
      keepalive: options.outlivesPage,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    const ahead = Date.parse(response.headers.get("Date") ?? "") - Date.now();
    skew = Math.abs(ahead) > LEAST_SKEW_MS ? ahead : 0;
    if (onLine && response.ok) content = await readLines(response, onLine);
    else content = await (raw && response.ok ? response.blob() : response.text());
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable();
  }
  signal?.throwIfAborted();
  const { ok, status } = response;
  if ([502, 503, 504].includes(status)) throw new Unreachable();
  // A proxy answers in its own way.
  if (!ok && !response.headers.get("Content-Type")?.includes("problem+json")) {
    throw new Refusal({ status, code: "unknown" });
  }
  const answer = typeof content === "string" ? JSON.parse(content || "null") : content;
  if (!ok) throw new Refusal({ ...answer, retry_after_s: Number(response.headers.get("Retry-After")) || null });
  return answer;
}

/** @type {(response: Response, onLine: (json: string) => void) => Promise<string>} */
async function readLines({ body }, onLine) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach((line) => onLine(line));
  }
  return rest;
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} path
 * @param {object} query
 */
function address(route, path, query) {
  const filled = route.replace(/\{(\w+)\}/g, (_, name) => {
    // A browser would resolve one or two dots as part of the path.
    if (/^\.{0,2}$/.test(String(path[name]))) throw new Error(t("A name cannot be empty, or just one or two dots."));
    return encodeURIComponent(String(path[name]));
  });
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)).toString();
  return `/api/v1${filled}${search && `?${search}`}`;
}
