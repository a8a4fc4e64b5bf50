// A puzzle. The server judges each move, and a wrong one is taken back.

import { ask, pause } from "../api.js";
import { capitalise } from "../dom.js";
import { Tree } from "../tree.js";

/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Move, Params, Posed} from "../types.js" */

const LINGER_MS = 500;

export class Puzzle {
  /** @readonly */
  kind = /** @type {const} */ ("puzzle");
  /** @type {Position | null} Where the player's move leads, while it is on its way. */
  pending = null;
  /** Whether the piece to move is pointed out. */
  hinted = false;

  #session;
  /** The last answer. */
  #posed;

  /**
   * @param {Session} session
   * @param {Posed} posed
   */
  constructor(session, posed) {
    this.#session = session;
    this.first = this.#posed = posed;
    this.tree = Tree.of({ ...posed, ply: 0 });
    /** The position to be solved now. */
    this.head = this.tree.root;
    /** @type {Colour} */
    this.facing = posed.turn;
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
    return this.#posed.outcome;
  }

  get mover() {
    return this.outcome !== "solved" && this.#session.position === this.head ? this.facing : null;
  }

  get message() {
    return this.pending ? `${this.pending.move.san}…` : this.#posed.message;
  }

  get warnings() {
    return this.#posed.warnings ?? [];
  }

  /** @returns {Address} */
  get address() {
    return { query: (this.outcome === "solved" ? this.first : this.#posed).state, extras: {} };
  }

  /** The square of the piece to move. */
  get clue() {
    return this.hinted && this.mover ? String(this.#posed.state.solution).slice(0, 2) : null;
  }

  /** @returns {Params} The moves so far, and the rest of the solution. */
  get solution() {
    const { moves, ...start } = this.head.params;
    return { ...start, moves: [moves, this.outcome !== "solved" && this.#posed.state.solution].filter(Boolean).join(",") };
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
  record(signal) {
    return ask("game", { ...this.head.params, level: 0, format: "pgn" }, signal);
  }

  enter() {
    return this.head;
  }

  leave() {}

  catchUp() {}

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
    const params = { ...this.#posed.state, move: typeof move === "string" ? move : move.uci };
    if (typeof move !== "string") this.pending = this.head.after(move);
    const sent = session.acting.run(
      async (signal) => (await Promise.all([ask("puzzle", params, signal), pause(LINGER_MS)]))[0],
      (posed) => this.#take(posed),
      () => this.#take({ ...this.#posed, move: undefined, reply: undefined }),
    );
    session.show(this.pending ?? this.head);
    return sent;
  }

  /** @param {Posed} posed */
  #take(posed) {
    const made = posed.outcome === "wrong" ? [] : [posed.move, posed.reply].filter((move) => move !== undefined);
    this.head = this.tree.keepOnly([...this.head.path.map(({ move }) => move), ...made]);
    this.hinted &&= made.length === 0;
    [this.#posed, this.pending] = [posed, null];
    this.#session.show(this.head);
  }
}
