// Another try at a mistake, with the engine and the review out of sight.

import { ask, pause } from "../api.js";
import { FAULTS, phraseOf } from "../coach/score.js";
import { capitalise } from "../dom.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Verdict} from "../types.js" */
/** @import {Study} from "./study.js" */

/** A try stays on the board this long before it is judged. */
const PAUSE_MS = 500;
/** The least loss of winning chance that a review calls a fault. */
const LEAST_FAULT = 0.04;

export class Retry {
  solved = false;

  #study;
  /** @type {Position | null} */
  #attempt = null;

  /**
   * @param {Study} study
   * @param {Position} fault
   */
  constructor(study, fault) {
    this.#study = study;
    this.fault = fault;
    this.request = session.newRequest();
    this.message = `${fault.numbered} was played. Find a better move for ${capitalise(fault.mover)}.`;
  }

  /** The same side's next fault. */
  get next() {
    const { review } = this.#study;
    return review.line.find((at) => at.ply > this.fault.ply && at.mover === this.fault.mover && review.faultOf(at));
  }

  /**
   * Reports whether a position is part of this retry. Going anywhere else ends it.
   * @param {Position | null} position
   */
  holds(position) {
    return position === this.fault.parent || position === this.#attempt;
  }

  /**
   * @param {Position} attempt
   * @param {boolean} added Whether it is new to the tree, and so should go again if it is wrong.
   */
  judge(attempt, added) {
    if (attempt.parent !== this.fault.parent) return;
    this.#attempt = attempt;
    this.message = `${attempt.move.san}…`;
    this.request.run(
      async (signal) => (await Promise.all([this.#verdictOn(attempt, signal), pause(PAUSE_MS)]))[0],
      (verdict) => {
        this.solved = !FAULTS.has(verdict.judgement);
        const said = `${attempt.move.san} ${phraseOf(verdict)}.`;
        this.message = this.solved ? `Yes! ${said}` : `${this.#objectionTo(verdict, said)} Try again.`;
        if (this.solved) return;
        this.#attempt = null;
        if (added) attempt.remove();
        session.browse(() => this.fault.parent);
      },
    );
  }

  /**
   * The review's verdict stands on the two moves that it named, so that no other search can contradict it.
   * @param {Position} attempt
   * @param {AbortSignal} signal
   * @returns {Promise<Verdict>}
   */
  async #verdictOn(attempt, signal) {
    const known = this.#study.review.verdictOn(this.fault);
    if (known && attempt.move.san === known.san) return known;
    if (known && attempt.move.san === known.best?.san) return { ...known, judgement: "best", label: undefined };
    /** @type {Verdict} */
    const verdict = (await ask("explain", attempt.params, signal)).last_move;
    if (!known || verdict.best?.san !== known.san) return verdict;
    // This search has fallen for the mistake itself, so the try is measured against the review's best move.
    const gain = (verdict.win_chance - known.win_chance) * (attempt.mover === "white" ? 1 : -1);
    return { ...verdict, judgement: known.loss - gain < LEAST_FAULT ? "good" : "mistake", hint: undefined };
  }

  /**
   * Says why a try fails. The verdict's comment would give the answer away.
   * @param {Verdict} verdict
   * @param {string} said
   */
  #objectionTo({ hint, refutation: [reply] = [] }, said) {
    return hint ?? (reply ? `${said} ${capitalise(this.fault.turn)} answers ${reply.san}.` : said);
  }
}
