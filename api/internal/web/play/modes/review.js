// The review of a study's main line. Verdicts belong to positions, so side lines leave them be.

import { stream } from "../api.js";
import { FAULTS } from "../coach/score.js";
import { squaresOf } from "../notation.js";
import { writePGN } from "../pgn.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Report, Square, Verdict} from "../types.js" */
/** @import {Study} from "./study.js" */

export class Review {
  wanted = false;
  /** How much of the work is done, from 0 to 1. */
  progress = 0;
  /** @type {Report | null} */
  report = null;
  /** @type {Position[]} The line that the report is of, by ply. */
  line = [];

  #study;
  #tree;
  /** @type {Position | null} The fault that was taken back by picking up the better move's piece. */
  #rewound = null;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#tree = study.tree;
    this.request = session.newRequest({ streamed: true });
  }

  /** Whether the report is of the main line as it is now. */
  get current() {
    return this.report !== null && this.line.at(-1) === this.#tree.root.end;
  }

  /** Asks for a review, or for another if the game has grown, or else puts it away. */
  toggle() {
    this.wanted = !this.current && !this.request.busy;
    this.report = null;
    this.request.cancel();
    session.notify();
  }

  update() {
    if (this.#rewound?.parent !== session.wanted) this.#rewound = null;
    if (this.report && this.line.at(-1)?.branches.length) [this.report, this.line] = [null, []]; // another line was promoted
    if (!this.wanted || this.report || this.request.busy || !this.#tree.root.next) return;
    const { line, root } = this.#tree;
    // A loaded game goes whole, as its tags hold the ratings and its comments the clocks.
    const params = this.#study.match ? root.end.params : { pgn: writePGN(this.#study.tags, this.#tree) };
    this.progress = 0;
    /** @param {{done: number, total: number}} progress */
    const progressed = ({ done, total }) => {
      this.progress = done / total;
      session.notify();
    };
    this.request.run(
      (signal) => stream("review", params, signal, progressed),
      (/** @type {Report} */ report) => {
        [this.report, this.line] = [report, line];
        for (const { ply, uci, fen } of report.moves) line[ply].move = { uci, fen, ...line[ply].move };
      },
      () => (this.wanted = false),
    );
  }

  /**
   * Returns the verdict on the move that led to a position.
   * @param {Position | null} position
   * @returns {Verdict | undefined}
   */
  verdictOn(position) {
    return position && this.line[position.ply] === position ? this.report?.moves[position.ply - 1] : undefined;
  }

  /**
   * Returns the same, if it blames the move.
   * @param {Position | null} position
   */
  faultOf(position) {
    const verdict = this.verdictOn(position);
    return FAULTS.has(verdict?.judgement ?? "") ? verdict : undefined;
  }

  /** The squares of the move that was better than the one on show. */
  get better() {
    return squaresOf(this.faultOf(this.#rewound ?? session.position)?.best);
  }

  /**
   * Takes the fault on show back if the better move starts on a square, so that it can be played.
   * @param {Square} square
   */
  rewindFor(square) {
    const fault = session.position;
    if (this.#rewound || this.better?.from !== square) return;
    this.#rewound = fault;
    session.browse(() => fault?.parent);
  }
}
