// What is on the board: a match, a study or a puzzle, and which of its positions.

import { showInAddress } from "./address.js";
import { ask, pause } from "./api.js";
import { Observable } from "./observable.js";
import { ApiRequest } from "./request.js";

/** @import {Position} from "./tree.js" */
/** @import {Mode, Move} from "./types.js" */

const PLAYBACK_MS = 800;

class Session extends Observable {
  /** @type {Mode | null} */
  mode = null;
  /** @type {Position | null} The position on show. */
  position = null;
  /** @type {Position | null} Where the player has browsed to. It is shown once its pieces are known. */
  wanted = null;
  /** Whether the player has turned the board round. */
  flipped = false;
  /** Whether the browser has left the page, which it may keep for the Back button. */
  away = false;

  /** Fetches another game. */
  opening = this.newRequest();
  /** Sends what the player did. */
  sending = this.newRequest();
  /** Fetches what is not yet known of the position to show. */
  #lookup = this.newRequest();

  constructor() {
    super();
    this.subscribe(() => {
      this.mode?.update();
      this.#lookUp();
      this.match?.save();
      if (!this.opening.busy && !this.away) this.#record(false);
    });
  }

  /**
   * Returns a request whose every change redraws the page.
   * @param {{streamed?: boolean}} [options]
   */
  newRequest(options) {
    return new ApiRequest(() => this.notify(), options);
  }

  /** The requests that the player must hear of if they go wrong, the gravest first. */
  get requests() {
    return [this.opening, this.sending, this.#lookup];
  }

  /** The match that is being played or studied. */
  get match() {
    const { mode } = this;
    return mode?.kind === "study" ? mode.match : mode?.kind === "match" ? mode : null;
  }

  get study() {
    return this.mode?.kind === "study" ? this.mode : null;
  }

  get busy() {
    return this.opening.busy || this.sending.busy;
  }

  /** Whether a person is to move in the position on show. */
  get playersTurn() {
    return this.position !== null && this.mode?.movableSide === this.position.turn;
  }

  /** The moves that the player can make, or null while it is too early to make one. */
  get moves() {
    return this.playersTurn && !this.busy && this.position === this.wanted ? (this.position?.moves ?? null) : null;
  }

  /** Whether all has come that the board is waiting for. */
  get settled() {
    return !this.busy && !this.#lookup.busy;
  }

  /** What the server said of the position on show, or until that comes, of the nearest before it. */
  get game() {
    let at = this.position;
    while (at && !at.game) at = at.parent;
    return at?.game ?? null;
  }

  /**
   * Replaces what is on the board, once the server has answered.
   * @param {(signal: AbortSignal) => Promise<Mode>} opener
   * @param {boolean} [push] Whether the Back button should return to what is there now.
   */
  open(opener, push = true) {
    return this.opening.run(opener, (mode) => this.begin(mode, push));
  }

  /**
   * @param {Mode} mode
   * @param {boolean} push
   */
  begin(mode, push) {
    const before = this.mode;
    before?.leave();
    this.match?.save();
    if (push) this.#record(false);
    for (const request of this.requests) request.cancel();
    this.flipped &&= mode.tree === before?.tree;
    this.mode = mode;
    this.position = this.wanted = mode.enter();
    this.#record(push && before !== null);
    this.notify();
  }

  /** @param {Position} position */
  show(position) {
    this.wanted = position;
    if (position.fen) this.position = position;
    this.notify();
  }

  /**
   * Shows a position that the player has asked for.
   * @param {(from: Position) => Position | null | undefined} choose
   */
  browse(choose) {
    const position = this.wanted && choose(this.wanted);
    if (!position) return;
    this.dismiss();
    this.show(position);
  }

  /**
   * Shows positions one by one, until the player goes elsewhere.
   * @param {Position[]} line
   */
  async playBack(line) {
    const { mode } = this;
    for (const position of line) {
      this.browse(() => position);
      await pause(PLAYBACK_MS);
      if (this.wanted !== position || this.mode !== mode) return;
    }
  }

  /**
   * @param {Move | string} move One of `moves`, or anything typed.
   * @returns {Promise<boolean>} Whether it was taken.
   */
  async play(move) {
    const { mode, position } = this;
    if (!mode || !position) return false;
    this.dismiss();
    const known = typeof move === "string" ? this.moves?.find(({ san, uci }) => move === san || move === uci) : move;
    return mode.play(position, known ?? move);
  }

  /** Forgets a refusal, or another game that will not come, as the player has moved on. */
  dismiss() {
    if (this.mode && this.opening.problem) this.opening.cancel();
    for (const request of this.requests) if (!request.busy) request.cancel();
  }

  flip() {
    this.flipped = !this.flipped;
    this.notify();
  }

  /** @param {boolean} push */
  #record(push) {
    if (this.mode) showInAddress(this.mode.address, this.match?.id, push);
  }

  /** With a key held down, one request is out at a time, and the positions in between are skipped. */
  #lookUp() {
    const [at, lookup] = [this.wanted, this.#lookup];
    if (!at || lookup.busy || lookup.problem || (at.fen && this.busy)) return;
    if (at.fen && !at.moves) {
      const params = { fen: at.fen, variant: at.tree.start.variant };
      lookup.run((signal) => ask("moves", params, signal), ({ moves }) => at.setLegalMoves(moves));
    } else if (!at.game) {
      lookup.run((signal) => ask("game", { ...at.params, level: 0 }, signal), (game) => {
        at.game ??= game;
        if (this.position !== this.wanted) this.position = this.wanted?.fen ? this.wanted : at;
      });
    }
  }
}

export const session = new Session();
