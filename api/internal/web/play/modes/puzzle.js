// A puzzle. The server judges each move, and a wrong one is taken back.

import { ask, pause } from "../api.js";
import { capitalise } from "../dom.js";
import { Tree } from "../tree.js";

/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Move, Params, PuzzleAnswer} from "../types.js" */

const SHOW_MOVE_MS = 500;

export class Puzzle {
  /** @readonly */
  kind = /** @type {const} */ ("puzzle");
  /** @type {Position | null} Where the player's move leads, while it is on its way. */
  pending = null;
  /** Whether the piece to move is pointed out. */
  hinted = false;

  #session;
  /** The last answer. */
  #answer;

  /**
   * @param {Session} session
   * @param {PuzzleAnswer} answer
   */
  constructor(session, answer) {
    this.#session = session;
    this.first = this.#answer = answer;
    this.tree = new Tree({ ...answer, ply: 0 }, answer.state);
    /** The position to be solved now. */
    this.head = this.tree.root;
    /** @type {Colour} */
    this.facing = answer.turn;
  }

  /**
   * @param {Session} session
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  static async open(session, params, signal) {
    return new Puzzle(session, await ask("puzzle", params, signal));
  }

  get outcome() {
    return this.#answer.outcome;
  }

  get mover() {
    return this.outcome !== "solved" && this.#session.position === this.head ? this.facing : null;
  }

  get message() {
    return this.pending ? `${this.pending.move.san}…` : this.#answer.message;
  }

  get warnings() {
    return this.#answer.warnings ?? [];
  }

  /** @returns {Address} */
  get address() {
    return { query: (this.outcome === "solved" ? this.first : this.#answer).state, extras: {} };
  }

  /** The square of the piece to move. */
  get hintSquare() {
    return this.hinted && this.mover ? String(this.#answer.state.solution).slice(0, 2) : null;
  }

  /** @returns {Params} The moves so far, and the rest of the solution. */
  get solution() {
    const { moves, ...start } = this.head.params;
    return { ...start, moves: [moves, this.outcome !== "solved" && this.#answer.state.solution].filter(Boolean).join(",") };
  }

  givenName() {
    return "";
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    return colour === this.facing ? "You" : capitalise(colour);
  }

  /**
   * Returns the moves so far as PGN.
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  pgn(signal) {
    return ask("game", { ...this.head.params, level: 0, format: "pgn" }, signal);
  }

  enter() {
    return this.head;
  }

  leave() {}

  update() {}

  hint() {
    this.hinted = !this.hinted;
    this.#session.browse(() => this.head);
  }

  /**
   * @param {Position} _from
   * @param {Move | string} move
   */
  async play(_from, move) {
    if (this.outcome === "solved") return false;
    const session = this.#session;
    const params = { ...this.#answer.state, move: typeof move === "string" ? move : move.uci };
    if (typeof move !== "string") this.pending = this.tree.setMainLine([...this.head.path.map((at) => at.move), move]);
    const sent = session.sending.run(
      async (signal) => (await Promise.all([ask("puzzle", params, signal), pause(SHOW_MOVE_MS)]))[0],
      (answer) => this.#accept(answer),
      () => this.#accept({ ...this.#answer, move: undefined, reply: undefined }),
    );
    session.show(this.pending ?? this.head);
    return sent;
  }

  /** @param {PuzzleAnswer} answer */
  #accept(answer) {
    const made = answer.outcome === "wrong" ? [] : [answer.move, answer.reply].filter((move) => move !== undefined);
    this.head = this.tree.setMainLine([...this.head.path.map(({ move }) => move), ...made]);
    this.pending?.remove();
    this.hinted &&= made.length === 0;
    [this.#answer, this.pending] = [answer, null];
    this.#session.show(this.head);
  }
}
