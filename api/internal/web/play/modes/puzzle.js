// A puzzle. The server judges each move, and a wrong one is answered and then taken back.

import { addressOf, linkTo } from "../address.js";
import { ask, pause } from "../api.js";
import { capitalise } from "../dom.js";
import { placementOf } from "../notation.js";
import { session } from "../session.js";
import { Tree } from "../tree.js";

/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Move, Params, PuzzleAnswer} from "../types.js" */

/**
 * @typedef {object} Progress What the entry in the browser's history keeps, so that the link itself stays a fresh puzzle.
 * @property {string[]} played The right moves so far.
 * @property {boolean} gaveUp
 */

const SHOW_MOVE_MS = 500;

export class Puzzle {
  /** @readonly */
  kind = /** @type {const} */ ("puzzle");
  /** @type {Position | null} Where the player's move leads, while it is on its way. */
  pending = null;
  /** Whether the piece to move is pointed out. */
  hinted = false;

  /** The last answer. */
  #answer;
  /** @type {Progress} */
  #progress = { played: [], gaveUp: false };
  /** @type {Position | null} Where the last wrong move leads, which stays as a side line until the next try. */
  #mistake = null;

  /** @param {PuzzleAnswer} answer */
  constructor(answer) {
    this.first = this.#answer = answer;
    this.tree = new Tree({ ...answer, ply: 0 }, { variant: answer.state.variant, fen: answer.fen });
    /** The position to be solved now. */
    this.head = this.tree.root;
    /** @type {Colour} */
    this.orientation = answer.turn;
  }

  /**
   * @param {Params} params
   * @param {AbortSignal} signal
   * @param {Progress} [progress] How far it had got before a reload.
   */
  static async open(params, signal, progress) {
    const puzzle = new Puzzle(await ask("puzzle", params, signal));
    for (const move of progress?.played ?? []) puzzle.#advance(await ask("puzzle", { ...puzzle.#answer.state, move }, signal));
    puzzle.#progress.gaveUp = progress?.gaveUp ?? false;
    return puzzle;
  }

  get outcome() {
    return this.#progress.gaveUp ? "shown" : this.#answer.outcome;
  }

  get over() {
    return this.#answer.outcome === "solved";
  }

  /** Whether the solution is known here, as that of a sealed puzzle is not. */
  get canHelp() {
    return !this.over && Boolean(this.#answer.state.solution);
  }

  get movableSide() {
    return !this.over && session.position === this.head ? this.orientation : null;
  }

  get message() {
    if (this.pending) return `${this.pending.move.san}…`;
    if (this.#progress.gaveUp) return `The solution is ${this.head.path.map(({ move }) => move.san).join(" ")}.`;
    const { hintSquare } = this;
    return hintSquare ? `Move the ${placementOf(this.#answer.fen).get(hintSquare)?.split("-")[1]} on ${hintSquare}.` : this.#answer.message;
  }

  get warnings() {
    return this.#answer.warnings ?? [];
  }

  /** @returns {Address} Its token does not spell out the answer. */
  get address() {
    return addressOf(this.first.links.play);
  }

  /** The square of the piece to move. */
  get hintSquare() {
    return this.hinted && this.movableSide ? String(this.#answer.state.solution).slice(0, 2) : null;
  }

  givenName() {
    return "";
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    return colour === this.orientation ? "You" : capitalise(colour);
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

  update() {
    const kept = JSON.stringify(history.state?.puzzle) === JSON.stringify(this.#progress);
    if (!kept && !session.opening.busy && location.href === linkTo(this.address)) history.replaceState({ puzzle: this.#progress }, "");
  }

  hint() {
    this.hinted = !this.hinted && this.canHelp;
    session.browse(() => this.head);
  }

  /** Plays the rest of the solution on the board. */
  giveUp() {
    const from = this.head;
    /** @param {AbortSignal} signal */
    const solve = async (signal) => {
      const answers = [];
      for (let answer = this.#answer; answer.outcome !== "solved"; answers.push(answer)) {
        answer = await ask("puzzle", { ...answer.state, move: String(answer.state.solution).split(",")[0] }, signal);
      }
      return answers;
    };
    session.sending.run(solve, (answers) => {
      for (const answer of answers) this.#advance(answer);
      this.#progress.gaveUp = true;
      session.playBack(this.head.path.slice(from.ply));
    });
  }

  /**
   * @param {Position} _from
   * @param {Move | string} move
   */
  async play(_from, move) {
    if (this.over) return false;
    this.#mistake?.remove();
    const params = { ...this.#answer.state, move: typeof move === "string" ? move : move.uci };
    if (typeof move !== "string") this.pending = this.head.extendMainLine([move]);
    const sent = session.sending.run(
      async (signal) => (await Promise.all([this.#judge(params, signal), pause(SHOW_MOVE_MS)]))[0],
      (answer) => this.#show(answer),
      () => this.#show({ ...this.#answer, move: undefined, reply: undefined }),
    );
    session.show(this.pending ?? this.head);
    return sent;
  }

  /**
   * Tries a move, and fetches each position of its refutation, so that none is skipped on a slow line.
   * @param {Params} params
   * @param {AbortSignal} signal
   * @returns {Promise<PuzzleAnswer>}
   */
  async #judge(params, signal) {
    /** @type {PuzzleAnswer} */
    const answer = await ask("puzzle", params, signal);
    let fen = answer.move?.fen;
    for (const move of answer.refutation ?? []) {
      ({ fen } = await ask("game", { variant: this.tree.start.variant, fen, moves: move.uci, level: 0 }, signal));
      move.fen = fen;
    }
    return answer;
  }

  /** @param {PuzzleAnswer} answer */
  #advance(answer) {
    const made = answer.outcome === "wrong" ? [] : [answer.move, answer.reply].filter((move) => move !== undefined);
    this.head = this.head.extendMainLine(made);
    for (const taken of [this.pending, this.#mistake]) taken?.remove();
    if (made.length > 0) this.#progress.played.push(made[0].uci);
    [this.#answer, this.pending, this.#mistake, this.hinted] = [answer, null, null, false];
  }

  /** @param {PuzzleAnswer} answer */
  #show(answer) {
    this.#advance(answer);
    if (answer.outcome !== "wrong" || !answer.move) return session.show(this.head);
    this.#mistake = this.head.after(answer.move);
    const line = [this.#mistake];
    for (const move of answer.refutation ?? []) line.push(line[line.length - 1].after(move));
    // The last position stays twice as long, as it is the point.
    session.playBack([...line.slice(1), line[line.length - 1], this.head]);
  }
}
