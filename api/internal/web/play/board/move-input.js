// Choosing a move, whatever the device: pick a piece up, put it down.

import { announce } from "../dom.js";
import { placementOf, squaresOf } from "../notation.js";
import { Observable } from "../observable.js";
import { session } from "../session.js";

/** @import {Move, Square, MoveSquares} from "../types.js" */

export class MoveInput extends Observable {
  /** @type {Square | null} */
  selected = null;
  /** @type {(MoveSquares & {ply: number, inTurn: boolean}) | null} A move made ahead of time, or before the legal ones were known. */
  premove = null;
  /** @type {Move[] | null} The promotions that the player is choosing between. */
  promotions = null;

  constructor() {
    super();
    session.subscribe(() => this.#update());
  }

  /** The pieces as the player sees them. */
  get placement() {
    return placementOf(session.position?.fen ?? "");
  }

  /** The squares whose pieces may be picked up. */
  get movable() {
    const mover = session.mode?.movableSide;
    if (!mover || session.position?.moves?.length === 0) return [];
    return [...this.placement].filter(([, piece]) => piece.startsWith(mover)).map(([square]) => square);
  }

  /**
   * Returns the moves of a piece by the square that chooses them.
   * @param {Square | null} from
   */
  targetsOf(from) {
    const moves = session.moves?.filter((move) => move.from === from) ?? [];
    /** @type {Map<Square, Move[]>} */
    const targets = new Map();
    for (const move of moves.filter(({ castle }) => !castle)) targets.set(move.to, [...(targets.get(move.to) ?? []), move]);
    for (const move of moves.filter(({ castle }) => castle)) {
      for (const square of this.#castlingSquares(move)) {
        if (square !== from && !targets.has(square)) targets.set(square, [move]);
      }
    }
    return targets;
  }

  /**
   * Acts on a square that was pressed.
   * @param {Square} square
   * @returns {boolean} Whether its piece is now selected.
   */
  press(square) {
    const { selected } = this;
    if (selected && (this.targetsOf(selected).has(square) || !this.movable.includes(square))) {
      this.put(square);
      return false;
    }
    if (session.mode?.kind === "study" && !session.mode.retry) session.mode.review.rewindFor(square);
    const own = this.movable.includes(square);
    // The rook is picked up too, in case this was a change of mind.
    const castling = own && selected && session.moves && this.#castlingBy(selected, square);
    // Ahead of time, a second piece of one's own may be a recapture or a change of mind. It stays selected for either.
    if (own && selected && selected !== square && !session.playersTurn) this.put(square);
    else this.premove = null;
    [this.selected, this.promotions] = [own ? square : null, null];
    session.dismiss();
    if (castling) session.play(castling);
    session.notify();
    if (own && session.moves) announce(`${square} can go to ${[...this.targetsOf(square).keys()].join(", ") || "no square"}.`);
    return own;
  }

  /**
   * Puts the selected piece on a square. If it cannot go there, the server says why.
   * @param {Square} to
   */
  put(to) {
    const from = this.selected;
    if (!from) return;
    const { position, playersTurn: inTurn } = session;
    const moves = this.targetsOf(from).get(to);
    this.selected = null;
    if (!session.moves) this.premove = { from, to, ply: (position?.ply ?? 0) + (inTurn ? 0 : 1), inTurn };
    else if (!moves) session.play(from + to);
    else if (moves.length > 1) this.promotions = moves;
    else session.play(moves[0]);
    this.notify();
  }

  /** @param {Move} move One of `promotions`. */
  promote(move) {
    this.promotions = null;
    session.play(move);
  }

  /** Lets go of the piece, the premove and the choice of promotion. */
  release() {
    this.selected = this.premove = this.promotions = null;
    this.notify();
  }

  /**
   * Castling is chosen by the king's destination or by the rook, which is
   * named in the move's coordinates or is the piece that leaves its square.
   * @param {Move} move
   */
  #castlingSquares(move) {
    const after = placementOf(move.fen);
    const left = [...this.placement.keys()].filter((square) => !after.has(square));
    return [move.to, squaresOf({ san: move.san, uci: move.uci })?.to ?? move.to, ...left];
  }

  /**
   * Returns the castling that two squares can only mean, so that the server can say why it is not legal.
   * @param {Square} from
   * @param {Square} to
   */
  #castlingBy(from, to) {
    const { placement } = this;
    const { position } = session;
    const rank = position?.turn === "white" ? "1" : "8";
    const atHome = position?.tree.start.variant === "chess960" || (from[0] === "e" && "ah".includes(to[0]));
    const pair = placement.get(from)?.endsWith("king") && placement.get(to)?.endsWith("rook");
    return pair && atHome && from[1] === rank && to[1] === rank ? (to > from ? "O-O" : "O-O-O") : null;
  }

  /** Drops what the game has made impossible, and plays a premove when its time comes. */
  #update() {
    if (this.selected && !this.movable.includes(this.selected)) this.selected = null;
    if (this.promotions && !session.moves?.includes(this.promotions[0])) this.promotions = null;
    const { mode, position, sending, opening } = session;
    if (sending.problem?.kind === "refused" || opening.busy || !mode?.movableSide) this.premove = null;
    if (!this.premove || !session.moves) return;
    const { from, to, ply, inTurn } = this.premove;
    this.premove = null;
    // A guess at the reply that proved wrong is dropped, but a move in turn is owed a reason.
    if (ply !== position?.ply || !(inTurn || this.targetsOf(from).has(to))) return;
    this.selected = from;
    this.put(to);
  }
}
