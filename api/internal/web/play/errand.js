// One thing that the page wants from the server. A newer wish replaces an older
// one, so a late answer is never shown, and trouble that may pass is waited out.

import { Problem } from "./api.js";

const FIRST_REST_MS = 500;
const LONGEST_REST_MS = 5000;
/** One Retry-After this short is not worth a word to the player. */
const UNNOTICED_MS = 2000;

export class Errand {
  /** Whether an answer is still wanted. */
  busy = false;
  /** @type {Problem | null} The refusal that ended it, or the trouble that holds it up. */
  problem = null;

  #control = new AbortController();
  #wake = () => {};
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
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
    this.#changed();
    for (let failures = 0; !signal.aborted; failures++) {
      const outcome = await work(signal).then((answer) => ({ answer }), (error) => ({ error }));
      if (signal.aborted) break;
      if ("answer" in outcome) return this.#finish(null, () => answered(outcome.answer));
      const { error } = outcome;
      if (!(error instanceof Problem)) throw error;
      if (error.kind === "refused") return this.#finish(error, refused);
      await this.#rest(error, failures);
    }
    return false;
  }

  /** Gives up the wish, and forgets its problem. */
  cancel() {
    this.#control.abort();
    this.#wake();
    this.busy = false;
    this.problem = null;
  }

  /** Tries again now. */
  hurry() {
    this.#wake();
  }

  /**
   * @param {Problem | null} problem
   * @param {() => void} [consequence]
   */
  #finish(problem, consequence) {
    this.busy = false;
    this.problem = problem;
    consequence?.();
    this.#changed();
    return problem === null;
  }

  /**
   * @param {Problem} problem
   * @param {number} failures Those before this one.
   * @returns {Promise<void>}
   */
  #rest(problem, failures) {
    const { kind, waitMs } = problem;
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (kind === "passing") setTimeout(resolve, Math.max(waitMs, Math.min(FIRST_REST_MS * 2 ** failures, LONGEST_REST_MS)));
      if (failures > 0 || waitMs === 0 || waitMs > UNNOTICED_MS) this.problem = problem;
      this.#changed();
    });
  }
}

/**
 * Says what is wrong, and what the page is doing about it.
 * @param {Problem | null} problem
 */
export function complaintOf(problem) {
  if (!problem) return "";
  return problem.kind === "passing" ? `${problem.message} Trying again…` : problem.message;
}
