// Requests to the API. All are POSTs, as a long game outgrows some hosts' URLs,
// and all are relative, so the board talks to whichever server it came from.

/** @import {Params} from "./types.js" */

const TIMEOUT_MS = 30_000;
const PATIENT_RETRIES = 2;
const LONGEST_WAIT_SECONDS = 3;

/** Why a request came to nothing, in words for the player. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {boolean} passing Whether the same request might succeed later.
   * @param {string[]} [suggestions]
   */
  constructor(message, passing, suggestions = []) {
    super(message);
    this.passing = passing;
    this.suggestions = suggestions;
  }
}

/**
 * Lets a caught Problem through, and throws anything else on: that is a bug.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Returns the answer of a route, or throws a Problem. It waits out a short Retry-After.
 * @param {string} route
 * @param {Params} params
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} Parsed JSON, or text if params ask for another format.
 */
export async function post(route, params, signal) {
  for (let retries = 0; ; retries++) {
    const { response, text } = await send(route, params, signal);
    if (response.ok && params.format) return text;
    const body = parse(text);
    if (response.ok && body) return body;
    const wait = Number(response.headers.get("Retry-After"));
    if (!(wait > 0 && wait <= LONGEST_WAIT_SECONDS && retries < PATIENT_RETRIES)) {
      const refused = response.status >= 400 && response.status < 500 && response.status !== 429;
      const message = body?.detail ?? `The server gave an answer that the board cannot read (HTTP ${response.status}).`;
      throw new Problem(message, !(refused && body?.code), body?.suggestions);
    }
    await pause(wait * 1000);
  }
}

/**
 * @param {string} route
 * @param {Params} params
 * @param {AbortSignal} [signal]
 */
async function send(route, params, signal) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(params),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    return { response, text: await response.text() };
  } catch {
    throw new Problem("The server cannot be reached.", true);
  }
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
