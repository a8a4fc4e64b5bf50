// Analysis: either side may move, and a move that leaves the game starts a side line.

import { ask } from "../api.js";
import { capitalise } from "../dom.js";
import { readMoves, readTags, writeMoves, writePGN } from "../pgn.js";
import { Tree } from "../tree.js";
import { Drill } from "./drill.js";
import { Review } from "./review.js";

/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Game, Move, Params, SomeMove, Tags} from "../types.js" */
/** @import {Match} from "./match.js" */

export class Study {
  /** @readonly */
  kind = /** @type {const} */ ("study");
  /** @type {Match | null} The game on this board that is being studied. */
  match = null;
  /** @type {Tags} Those of a game from elsewhere. */
  tags = {};
  /** @type {Position | null} Where the game ended or was left. The main line may not change if there is one. */
  last = null;
  /** @type {Colour} */
  facing = "white";
  /** @type {string[]} What the server said as it read the game. They go once the player moves on. */
  warnings = [];
  /** @type {Drill | null} A mistake that is being tried again. */
  drill = null;

  #session;
  #first;
  /** The tree as PGN, which is written only when the tree has changed. */
  #written = { edits: -1, text: "" };

  /**
   * @param {Session} session
   * @param {Position} position The one to show.
   */
  constructor(session, position) {
    this.#session = session;
    this.#first = position;
    this.tree = position.tree;
    this.review = new Review(session, this.tree);
  }

  /**
   * @param {Session} session
   * @param {Match} match
   * @param {Position} position
   */
  static of(session, match, position) {
    return Object.assign(new Study(session, position), { match, last: match.tree.root.end, facing: match.facing, warnings: match.warnings });
  }

  /**
   * @param {Session} session
   * @param {Params} source A PGN, a FEN or nothing, and perhaps a variant.
   * @param {AbortSignal} signal
   */
  static async open(session, source, signal) {
    const params = { ...source, ply: null, level: 0 };
    /** @type {[Game, string]} */
    const [game, text] = await Promise.all([ask("game", params, signal), ask("game", { ...params, format: "pgn" }, signal)]);
    const tree = Tree.of(game);
    readMoves(text, tree);
    const { end } = tree.root;
    end.game = game;
    const { Event: event, ...tags } = readTags(text);
    return Object.assign(new Study(session, end), {
      tags: source.pgn && event ? { Event: event, ...tags } : tags,
      last: tags.Result ? end : null,
      facing: game.state.fen ? tree.root.turn : "white",
      warnings: game.warnings ?? [],
    });
  }

  get mover() {
    return this.#session.position?.turn ?? null;
  }

  /** "1-0", "0-1" or "1/2-1/2", if the game has ended. */
  get result() {
    return this.match ? this.match.outcome?.result : this.tags.Result;
  }

  get message() {
    const { position } = this.#session;
    if (position?.game?.game_over && position !== this.last) return position.game.message;
    return this.tree.root.next || this.result ? "" : "Move either side, or load a game.";
  }

  /** @returns {Address} */
  get address() {
    const { match, tree } = this;
    const at = this.#session.position ?? this.#first;
    if (this.#written.edits !== tree.edits) this.#written = { edits: tree.edits, text: this.#write() };
    const { text } = this.#written;
    const via = at.forks.map((fork) => `${fork.ply}.${fork.parent?.children.indexOf(fork)}`).join(",");
    const place = { ply: at === tree.root.end ? null : at.ply, via: via || null, review: this.review.wanted ? "" : null };
    if (!match) return { query: {}, extras: { ...place, pgn: text } };
    return { query: { ...match.address.query, ...(match.outcome && { ply: null }) }, extras: { ...place, analysis: text || !match.outcome ? text : null } };
  }

  /**
   * Brings back what `address` noted.
   * @param {Params} extras
   */
  restore({ analysis, ply, via, review }) {
    if (analysis && this.match) {
      const plies = this.tree.root.end.ply;
      readMoves(String(analysis), this.tree);
      this.#first = this.last = this.tree.line[plies] ?? this.tree.root.end;
    }
    if (ply !== undefined) {
      const choices = new Map(String(via).split(",").map((fork) => /** @type {[number, number]} */ (fork.split(".").map(Number))));
      let at = this.tree.root;
      while (at.ply < Number(ply) && at.next) at = at.children[choices.get(at.ply + 1) ?? 0] ?? at.next;
      this.#first = at;
    }
    this.review.wanted = review !== undefined;
    return this;
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    const side = capitalise(colour);
    const rating = this.tags[`${side}Elo`];
    return this.match?.nameOf(colour) ?? `${this.tags[side] ?? side}${Number(rating) ? ` (${rating})` : ""}`;
  }

  /**
   * Returns the game as PGN, with its side lines.
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async record(signal) {
    const tags = this.match ? readTags(await this.match.record(signal)) : this.tags;
    return ask("game", { pgn: writePGN(tags, this.tree), level: 0, format: "pgn" }, signal);
  }

  enter() {
    return this.#first;
  }

  leave() {
    this.review.errand.cancel();
    this.drill?.errand.cancel();
  }

  catchUp() {
    if (this.#session.wanted !== this.#first) this.warnings = [];
    this.review.catchUp();
    if (this.drill && !this.drill.holds(this.#session.wanted)) this.endDrill();
  }

  /**
   * @param {Position} from
   * @param {Move | string} move
   */
  async play(from, move) {
    if (typeof move !== "string") return this.#make(from, move);
    return this.#session.acting.run((signal) => ask("game", { ...from.params, move, level: 0 }, signal), (game) => this.#make(from, game.move));
  }

  /**
   * Adds moves to the tree, and returns the position after each.
   * @param {Position} from
   * @param {SomeMove[]} moves
   */
  add(from, moves) {
    let at = from;
    return moves.map((move) => (at = this.#openEnded(at).after(move)));
  }

  /** Deletes the side line on show. */
  prune() {
    const fork = this.#session.position?.forks.at(-1);
    fork?.remove();
    this.#session.browse(() => fork?.parent);
  }

  /** @param {Position} fault */
  retry(fault) {
    this.endDrill();
    this.#session.browse(() => fault.parent);
    this.drill = new Drill(this.#session, this, fault);
    this.#session.changed();
  }

  endDrill() {
    this.drill?.errand.cancel();
    this.drill = null;
  }

  /**
   * @param {Position} from
   * @param {Move} move
   */
  #make(from, move) {
    const edits = this.tree.edits;
    const [position] = this.add(from, [move]);
    this.drill?.judge(position, this.tree.edits !== edits);
    this.#session.show(position);
    return true;
  }

  /**
   * Moves after the game's end go in a side line that repeats its last move, as PGN has no other way to say so.
   * @param {Position} position
   */
  #openEnded(position) {
    const { parent, move } = position;
    if (position !== this.last || !parent) return position;
    return parent.children.slice(1).find((twin) => twin.move.san === move.san) ?? parent.branch({ ...move, fen: position.fen });
  }

  /** A match's own moves are in the query, so they are written again only if there are others. */
  #write() {
    const { match, tree, last } = this;
    if (!match) return writePGN(this.tags, tree);
    return last?.next || tree.line.some((at) => at.children.length > 1) ? writeMoves(tree) : "";
  }
}
