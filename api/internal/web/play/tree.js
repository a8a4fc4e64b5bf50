// A game as a tree of positions. The main line is the game as played, and only
// `extendMainLine` and `promote` change it; neither deletes a move. Each position starts
// as no more than the name of its move, and keeps what the server later says of it.

import { COLOURS, other, squaresOf } from "./notation.js";

/** @import {Game, Move, Params, PartialMove} from "./types.js" */

const ENDINGS_OFF_THE_BOARD = ["resigned", "agreed_draw", "timeout"];

/**
 * Reports whether a game ended by a decision or a flag, and not by its last move.
 * @param {Game} game
 */
export const endedOffTheBoard = ({ status }) => ENDINGS_OFF_THE_BOARD.includes(status);

export class Position {
  ply = 0;
  /** @type {Position | null} What carries on this line. */
  next = null;
  /** @type {Position[]} The side lines that start here. They may follow the game's last move. */
  variations = [];
  /** @type {Game | null} */
  game = null;
  /** @type {Move[] | null} The legal moves. */
  moves = null;
  /** What a PGN says before the move and after it, and its glyphs. */
  notes = { before: "", after: "", glyphs: /** @type {number[]} */ ([]) };

  /**
   * @param {Tree} tree
   * @param {Position | null} parent
   * @param {PartialMove} move The one that leads here.
   */
  constructor(tree, parent, move) {
    this.tree = tree;
    this.parent = parent;
    this.move = move;
    if (parent) this.ply = parent.ply + 1;
  }

  get fen() {
    return this.game?.fen ?? this.move.fen;
  }

  get children() {
    return this.next ? [this.next, ...this.variations] : this.variations;
  }

  get turn() {
    return COLOURS[(this.tree.offset + this.ply) % 2];
  }

  /** The side that moved last. */
  get mover() {
    return other(this.turn);
  }

  /** The number of the move that leads here. */
  get number() {
    return Math.floor((this.tree.offset + this.ply - 1) / 2);
  }

  /** That move with its number: "12. Nf3" or "12… Nf6". */
  get numbered() {
    return `${this.number}${this.mover === "white" ? "." : "…"} ${this.move.san}`;
  }

  /** Its two squares. */
  get squares() {
    return squaresOf(this.move) ?? squaresOf(this.game?.history.at(-1));
  }

  /** The result, if the rules end the game here. */
  get result() {
    return this.game?.game_over && !endedOffTheBoard(this.game) ? this.game.result : null;
  }

  /** The positions from the first move to this one. */
  get path() {
    const path = [];
    for (let at = /** @type {Position} */ (this); at.parent; at = at.parent) path.push(at);
    return path.reverse();
  }

  /** The last position of this line. */
  get end() {
    let at = /** @type {Position} */ (this);
    while (at.next) at = at.next;
    return at;
  }

  /** The positions on the way here at which a side line was taken. */
  get branches() {
    return this.path.filter((at) => at.parent?.next !== at);
  }

  /** @returns {Params} What tells the server of this position, and how it came about. */
  get params() {
    return { ...this.tree.start, moves: this.path.map(({ move }) => move.uci ?? move.san).join(",") || undefined };
  }

  /** @param {PartialMove} move */
  find(move) {
    return this.children.find((child) => child.move.san === move.san);
  }

  /**
   * Returns the position after a move, which is added unless it is there. It never joins the main line.
   * @param {PartialMove} move
   */
  after(move) {
    const child = this.find(move) ?? this.add(move, this.next !== null || this === this.tree.root.end);
    child.move = { ...child.move, ...move };
    return child;
  }

  /**
   * Adds a move, even if it is there.
   * @param {PartialMove} move
   * @param {boolean} asVariation
   */
  add(move, asVariation) {
    const child = new Position(this.tree, this, this.#complete(move));
    if (asVariation) this.variations.push(child);
    else this.next = child;
    this.tree.edits++;
    return child;
  }

  /** Deletes the side line that starts here. */
  remove() {
    if (this.parent) this.parent.variations = this.parent.variations.filter((child) => child !== this);
    this.tree.edits++;
  }

  /**
   * Makes the main line lead here, go on by some moves, and end there.
   * @param {PartialMove[]} moves
   * @returns {Position} Its last.
   */
  extendMainLine(moves) {
    const last = moves.reduce((at, move) => at.after(move), /** @type {Position} */ (this));
    last.promote();
    last.continueWith(null);
    return last;
  }

  /** Makes the way here the main line. */
  promote() {
    for (const branch of this.branches) branch.parent?.continueWith(branch);
  }

  /**
   * Has this line go on by another of its moves, or end here. What went on before becomes a side line.
   * @param {Position | null} child
   */
  continueWith(child) {
    const replaced = this.next;
    if (child === replaced) return;
    this.next = child;
    this.variations = this.variations.filter((variation) => variation !== child);
    this.tree.edits++;
    if (!replaced) return;
    this.variations.unshift(replaced);
    // Only the main line has side lines after its last move.
    const { end } = replaced;
    end.next = end.variations.shift() ?? null;
  }

  /**
   * Each legal move holds the position after it, so a step forward shows at once.
   * @param {Move[]} moves
   */
  setLegalMoves(moves) {
    this.moves = moves;
    for (const child of this.children) child.move = this.#complete(child.move);
  }

  /**
   * @param {PartialMove} move
   * @returns {PartialMove}
   */
  #complete(move) {
    return this.moves?.find(({ san }) => san === move.san) ?? move;
  }
}

export class Tree {
  /** Counts changes of shape, so that what is made from the tree can tell when it is stale. */
  edits = 0;

  /**
   * Makes a tree with no moves, for the game of an answer.
   * @param {Pick<Game, "fen" | "turn" | "ply">} game
   * @param {Params} start The rules and the first position.
   */
  constructor({ fen, turn, ply }, start) {
    this.start = { variant: start.variant, fen: start.fen, auto_draw: start.auto_draw };
    /** Twice the first move's number, and one more if Black makes it. */
    this.offset = 2 * Number(fen.split(" ").at(-1)) + COLOURS.indexOf(turn) - ply;
    this.root = new Position(this, null, { san: "", fen: start.fen ? String(start.fen) : undefined });
  }

  /** The main line, by ply. */
  get line() {
    return [this.root, ...this.root.end.path];
  }
}
