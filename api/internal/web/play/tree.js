// A game as a tree of positions. Each starts as no more than the name of its
// move, and keeps what the server later says of it.

import { COLOURS, other, stepOf } from "./notation.js";

/** @import {Game, Move, Params, SomeMove} from "./types.js" */

export class Position {
  ply = 0;
  /** @type {Position[]} The first carries on this line; the rest are side lines. */
  children = [];
  /** @type {Game | null} */
  game = null;
  /** @type {Move[] | null} The legal moves. */
  moves = null;
  /** What a PGN says before the move and after it, and its glyphs. */
  notes = { before: "", after: "", glyphs: /** @type {number[]} */ ([]) };

  /**
   * @param {Tree} tree
   * @param {Position | null} parent
   * @param {SomeMove} move The one that leads here.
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

  /** @returns {Position | undefined} */
  get next() {
    return this.children[0];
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

  /** That move as it is quoted: "12. Nf3" or "12… Nf6". */
  get quote() {
    return `${this.number}${this.mover === "white" ? "." : "…"} ${this.move.san}`;
  }

  /** Its two squares. */
  get step() {
    return stepOf(this.move) ?? stepOf(this.game?.history.at(-1));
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
  get forks() {
    return this.path.filter((at) => at.parent?.next !== at);
  }

  /** @returns {Params} What tells the server of this position, and how it came about. */
  get params() {
    return { ...this.tree.start, moves: this.path.map(({ move }) => move.uci ?? move.san).join(",") || undefined };
  }

  /**
   * Returns the position after a move, which is added unless it is there.
   * @param {SomeMove} move
   */
  after(move) {
    const child = this.children.find((child) => child.move.san === move.san) ?? this.branch(move);
    child.move = { ...child.move, ...move };
    return child;
  }

  /**
   * Adds a move, even if it is there.
   * @param {SomeMove} move
   */
  branch(move) {
    const child = new Position(this.tree, this, this.#complete(move));
    this.children.push(child);
    this.tree.edits++;
    return child;
  }

  /** Takes this position, and all that follows it, out of the tree. */
  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
    this.tree.edits++;
  }

  /** Makes the way here the main line. */
  promote() {
    for (const fork of this.forks) {
      fork.remove();
      fork.parent?.children.unshift(fork);
    }
  }

  /**
   * Each legal move holds the position after it, so a step forward shows at once.
   * @param {Move[]} moves
   */
  learn(moves) {
    this.moves = moves;
    for (const child of this.children) child.move = this.#complete(child.move);
  }

  /**
   * @param {SomeMove} move
   * @returns {SomeMove}
   */
  #complete(move) {
    return this.moves?.find(({ san }) => san === move.san) ?? move;
  }
}

export class Tree {
  /** Counts changes of shape, so that what is made from the tree can tell when it is stale. */
  edits = 0;

  /**
   * Makes a tree with no moves.
   * @param {Params} start The variant and the first position.
   * @param {number} offset Twice the first move's number, and one more if Black makes it.
   */
  constructor({ variant, fen }, offset) {
    this.start = { variant, fen };
    this.offset = offset;
    this.root = new Position(this, null, { san: "", fen: fen ? String(fen) : undefined });
  }

  /**
   * Makes a tree with no moves, for the game of an answer.
   * @param {Pick<Game, "state" | "fen" | "turn" | "ply">} game
   */
  static of({ state, fen, turn, ply }) {
    return new Tree(state, 2 * Number(fen.split(" ").at(-1)) + COLOURS.indexOf(turn) - ply);
  }

  /** The main line, by ply. */
  get line() {
    return [this.root, ...this.root.end.path];
  }

  /**
   * Makes some moves the only ones, keeping what is known of those that stay.
   * @param {SomeMove[]} moves
   * @returns {Position} The last.
   */
  keepOnly(moves) {
    let at = this.root;
    for (const move of moves) {
      const child = at.after(move);
      at.children = [child];
      at = child;
    }
    at.children = [];
    this.edits++;
    return at;
  }
}
