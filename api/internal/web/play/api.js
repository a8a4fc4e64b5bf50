// Requests to the API. Games go by POST, as a long one outgrows some hosts' URLs,
// and all URLs are relative, so the board talks to whichever server it came from.

/** @import {Params} from "./types.js" */

const TIMEOUT_MS = 30_000;

/** @type {Record<string, string | undefined>} The server's own words for these are meant for programmers. */
const MESSAGES = {
  rate_limited: "The server asks for a short wait.",
  busy: "The server is busy.",
  internal: "The server has made a mistake.",
};

let key = "";

/** Why a request came to nothing, in words for the player. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {"refused" | "transient" | "blocked"} kind The request is wrong; or it may work later; or not without someone's help.
   * @param {{field?: string, suggestions?: string[], waitMs?: number}} [advice]
   */
  constructor(message, kind, { field = "", suggestions = [], waitMs = 0 } = {}) {
    super(message);
    this.kind = kind;
    this.field = field;
    this.suggestions = suggestions;
    this.waitMs = waitMs;
  }
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} text The API key to send from now on, if any. */
export function useKey(text) {
  key = text.replace(/[^!-~]/g, ""); // fetch throws on what a header cannot hold
}

/**
 * Returns the answer of a route, or throws a Problem.
 * @param {string} route
 * @param {Params | null} params Null for a route that takes only GET.
 * @param {AbortSignal} signal
 * @returns {Promise<any>} Parsed JSON, or text if params ask for another format.
 */
export async function ask(route, params, signal) {
  const response = await send(route, params, signal);
  const text = await orUnreachable(response.text());
  const answer = params?.format ? text : parse(text);
  if (answer === null) throw new Problem(`The server gave an answer that the board cannot read (HTTP ${response.status}).`, "transient");
  return answer;
}

/**
 * Returns a picture.
 * @param {string} route
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function askForFile(route, params, signal) {
  return orUnreachable((await send(route, params, signal)).blob());
}

/**
 * Is like ask, but tells of the server's progress on the way.
 * @param {string} route
 * @param {Params} params
 * @param {AbortSignal} signal
 * @param {(progress: any) => void} progressed
 * @returns {Promise<any>}
 */
export async function stream(route, params, signal, progressed) {
  const { body } = await send(route, params, signal, "text/event-stream");
  for await (const { name, data } of body ? eventsOf(body) : []) {
    if (signal.aborted) break;
    if (name === "result" && data) return data;
    if (name === "progress" && data) progressed(data);
    if (name === "error" && data) throw problemOf(data, data.status, 0);
  }
  throw new Problem("The server broke off its answer.", "transient");
}

/** @param {ReadableStream<BufferSource>} body */
async function* eventsOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await orUnreachable(reader.read());
    if (done) return;
    const events = (rest + value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) {
      yield { name: /^event: ?(.*)/m.exec(event)?.[1], data: parse(/^data:([^\n]*)/m.exec(event)?.[1] ?? "") };
    }
  }
}

/**
 * Returns a response that is a success.
 * @param {string} route
 * @param {Params | null} params
 * @param {AbortSignal} signal
 */
async function send(route, params, signal, accept = "*/*") {
  const response = await orUnreachable(fetch(route, {
    headers: { Accept: accept, "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    ...(params && { method: "POST", body: JSON.stringify(params) }),
  }));
  if (response.ok) return response;
  const waitMs = 1000 * Number(response.headers.get("Retry-After")) || 0;
  throw problemOf(parse(await orUnreachable(response.text())), response.status, waitMs);
}

/**
 * @param {{code?: string, detail?: string, field?: string, suggestions?: string[]} | null} body
 * @param {number} status
 * @param {number} waitMs
 */
function problemOf(body, status, waitMs) {
  const { code = "", detail, field, suggestions } = body ?? {};
  if (code === "unauthorized") {
    return new Problem(key ? "This server does not know your API key. Check it in Settings." : "This server needs an API key. Enter yours in Settings.", "blocked");
  }
  const message = MESSAGES[code] ?? detail ?? `The server cannot answer just now (HTTP ${status}).`;
  if (code === "internal") return new Problem(message, "blocked");
  const refused = status === 413 || (code !== "" && status < 500 && status !== 429);
  return new Problem(message, refused ? "refused" : "transient", { field, suggestions, waitMs });
}

/**
 * @template T
 * @param {Promise<T>} transfer
 */
function orUnreachable(transfer) {
  return transfer.catch(() => Promise.reject(new Problem("The server cannot be reached.", "transient")));
}

/**
 * Returns null for what is not JSON, such as a proxy's error page.
 * @param {string} text
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
