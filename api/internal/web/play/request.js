// One thing that the page wants from the server. A newer request replaces an older
// one, so a late answer is never shown, and a transient failure is retried.

import { Problem } from "./api.js";

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 5000;
/** One Retry-After this short is not worth a word to the player. */
const UNNOTICED_MS = 2000;
/** Several times as long as the strongest level thinks. */
const SLOW_MS = 6000;

export class ApiRequest {
  /** Whether an answer is still wanted. */
  busy = false;
  /** @type {Problem | null} The refusal that ended it, or the failure that holds it up. */
  problem = null;

  #control = new AbortController();
  #wake = () => {};
  #notify;
  #streamed;

  /**
   * @param {() => void} notify
   * @param {{streamed?: boolean}} [options] A streamed answer shows its own progress, so it is never called slow.
   */
  constructor(notify, { streamed = false } = {}) {
    this.#notify = notify;
    this.#streamed = streamed;
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {(answer: T) => void} answered
   * @param {() => void} [refused]
   * @returns {Promise<boolean>} Whether it was answered.
   */
  async run(work, answered, refused) {
    this.cancel();
    const { signal } = (this.#control = new AbortController());
    this.busy = true;
    this.#notify();
    for (let failures = 0; !signal.aborted; failures++) {
      const outcome = await this.#attempt(work, signal);
      if (signal.aborted) break;
      if ("answer" in outcome) return this.#finish(null, () => answered(outcome.answer));
      const { error } = outcome;
      if (!(error instanceof Problem)) throw error;
      if (error.kind === "refused") return this.#finish(error, refused);
      await this.#backOff(error, failures);
    }
    return false;
  }

  /** Gives up, and forgets any problem. */
  cancel() {
    this.#control.abort();
    this.#wake();
    this.busy = false;
    this.problem = null;
  }

  retryNow() {
    this.#wake();
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {AbortSignal} signal
   * @returns {Promise<{answer: T} | {error: unknown}>}
   */
  async #attempt(work, signal) {
    const attempt = new AbortController();
    const timer = setTimeout(() => {
      if (this.#streamed || signal.aborted) return;
      this.problem = new Problem("The server is not answering.", "transient");
      this.#wake = () => attempt.abort();
      this.#notify();
    }, SLOW_MS);
    try {
      return { answer: await work(AbortSignal.any([signal, attempt.signal])) };
    } catch (error) {
      return { error };
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {Problem | null} problem
   * @param {() => void} [consequence]
   */
  #finish(problem, consequence) {
    this.busy = false;
    this.problem = problem;
    consequence?.();
    this.#notify();
    return problem === null;
  }

  /**
   * @param {Problem} problem
   * @param {number} failures Those before this one.
   * @returns {Promise<void>}
   */
  #backOff(problem, failures) {
    const { kind, waitMs } = problem;
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (kind === "transient") setTimeout(resolve, Math.max(waitMs, Math.min(FIRST_BACKOFF_MS * 2 ** failures, LONGEST_BACKOFF_MS)));
      if (failures > 0 || waitMs === 0 || waitMs > UNNOTICED_MS) this.problem = problem;
      this.#notify();
    });
  }
}

/**
 * Says what is wrong, and what the page is doing about it.
 * @param {Problem | null} problem
 */
export function messageOf(problem) {
  if (!problem) return "";
  return problem.kind === "transient" ? `${problem.message} Trying again…` : problem.message;
}
