// Analysis: either side may move, and whatever is tried goes in a side line.

import { ask } from "../api.js";
import { capitalise } from "../dom.js";
import { readMoves, readTags, writePGN } from "../pgn.js";
import { session } from "../session.js";
import { Tree } from "../tree.js";
import { Retry } from "./retry.js";
import { Review } from "./review.js";

/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Game, Move, Params, PartialMove, Tags} from "../types.js" */
/** @import {Match} from "./match.js" */

/** The tags that are no longer true once a game has other moves. */
const TAGS_OF_THE_MOVES = ["ECO", "Opening", "Variation", "SubVariation", "NIC", "PlyCount"];

export class Study {
  /** @readonly */
  kind = /** @type {const} */ ("study");
  /** @type {Match | null} The game on this board that is being studied. */
  match = null;
  /** @type {Tags} Those of a game from elsewhere. */
  tags = {};
  /** Whether it began with no game, so that the main line is what the player enters. */
  free = false;
  /** @type {Colour} */
  orientation = "white";
  /** @type {string[]} What the server said as it read the game. They go once the player moves on. */
  warnings = [];
  /** @type {Retry | null} A mistake that is being tried again. */
  retry = null;

  #first;

  /** @param {Position} position The one to show. */
  constructor(position) {
    this.#first = position;
    this.tree = position.tree;
    this.review = new Review(this);
  }

  /**
   * @param {Match} match
   * @param {Position} position
   */
  static of(match, position) {
    return Object.assign(new Study(position), { match, orientation: match.orientation, warnings: match.warnings });
  }

  /**
   * @param {Params} source A PGN, a FEN or nothing, and perhaps a variant.
   * @param {AbortSignal} signal
   */
  static async open(source, signal) {
    const params = { ...source, ply: null, level: 0 };
    /** @type {[Game, string]} */
    const [game, text] = await Promise.all([ask("game", params, signal), ask("game", { ...params, format: "pgn" }, signal)]);
    const tree = new Tree(game, game.state);
    readMoves(text, tree);
    const { end } = tree.root;
    end.game = game;
    const { Event: event, ...tags } = readTags(text);
    return Object.assign(new Study(end), {
      tags: source.pgn && event ? { Event: event, ...tags } : tags,
      free: !tree.root.next && !tags.Result,
      orientation: game.state.fen ? tree.root.turn : "white",
      warnings: game.warnings ?? [],
    });
  }

  get movableSide() {
    return session.position?.turn ?? null;
  }

  /** "1-0", "0-1" or "1/2-1/2", if the game has ended. */
  get result() {
    return this.match ? this.match.outcome?.result : this.tags.Result;
  }

  get canPromote() {
    return !this.match && !this.result;
  }

  get message() {
    const { position } = session;
    const { outcome } = this.match ?? {};
    if (this.result && position === this.tree.root.end) return outcome?.offer === "accepted" ? outcome.message : "";
    if (position?.game && position.result) return position.game.message;
    return this.tree.root.children.length > 0 ? "" : "Move either side, or load a game.";
  }

  /** @returns {Address} */
  get address() {
    const { match, tree } = this;
    const at = session.position ?? this.#first;
    const via = at.branches.map((branch) => `${branch.ply}.${1 + Number(branch.parent?.variations.indexOf(branch))}`).join(",");
    const place = { ply: at === tree.root.end ? null : at.ply, via: via || null, review: this.review.wanted ? "" : null };
    if (!match) return { query: {}, fragment: { ...place, free: this.free && tree.root.next ? "" : null, pgn: writePGN(this.tags, tree) } };
    const { sideLines } = match;
    return { query: match.address.query, fragment: { ...match.address.fragment, lines: null, ...place, analysis: sideLines || (match.outcome ? null : "") } };
  }

  /**
   * Brings back what `address` noted. `via` has the ply and the rank of each side line that leads to the position.
   * @param {Params} fragment
   */
  restore({ ply, via, review, free }) {
    const ranks = new Map(String(via).split(",").map((branch) => /** @type {[number, number]} */ (branch.split(".").map(Number))));
    let at = this.tree.root;
    while (at.ply < Number(ply) && at.children.length > 0 && (at.next || via)) at = at.variations[(ranks.get(at.ply + 1) ?? 0) - 1] ?? at.children[0];
    this.#first = ply === undefined ? at.end : at;
    this.review.wanted = review !== undefined;
    this.free ||= free !== undefined && this.canPromote;
    return this;
  }

  /**
   * Returns the name that a side was given, if any.
   * @param {Colour} colour
   */
  givenName(colour) {
    return this.match?.givenName(colour) ?? this.tags[capitalise(colour)] ?? "";
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    const rating = this.tags[`${capitalise(colour)}Elo`];
    return this.match?.nameOf(colour) ?? `${this.givenName(colour) || capitalise(colour)}${Number(rating) ? ` (${rating})` : ""}`;
  }

  /**
   * Returns the game as PGN, with its side lines.
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async pgn(signal) {
    const tags = this.match ? readTags(await this.match.pgn(signal)) : this.tags;
    return ask("game", { pgn: writePGN(tags, this.tree), level: 0, format: "pgn" }, signal);
  }

  enter() {
    return this.#first;
  }

  leave() {
    this.review.request.cancel();
    this.retry?.request.cancel();
  }

  update() {
    if (session.wanted !== this.#first) this.warnings = [];
    this.review.update();
    if (this.retry && !this.retry.holds(session.wanted)) this.endRetry();
  }

  /**
   * @param {Position} from
   * @param {Move | string} move
   */
  async play(from, move) {
    if (typeof move !== "string") return this.#make(from, move);
    return session.sending.run((signal) => ask("game", { ...from.params, move, level: 0 }, signal), (game) => this.#make(from, game.move));
  }

  /**
   * Adds moves that the engine or the review suggests as a side line, and returns the position after each.
   * @param {Position} from
   * @param {PartialMove[]} moves
   */
  add(from, moves) {
    let at = from;
    const line = moves.map((move) => (at = at.after(move)));
    if (this.free && !this.tree.root.next) at.promote(); // there is no game to stand beside
    return line;
  }

  /** Makes the side line on show the main line. */
  promote() {
    session.position?.promote();
    for (const name of TAGS_OF_THE_MOVES) delete this.tags[name];
    session.notify();
  }

  /** Deletes the side line on show. */
  deleteLine() {
    const branch = session.position?.branches.at(-1);
    branch?.remove();
    session.browse(() => branch?.parent);
  }

  /** @param {Position} fault */
  startRetry(fault) {
    this.endRetry();
    session.browse(() => fault.parent);
    this.retry = new Retry(this, fault);
    session.notify();
  }

  endRetry() {
    this.retry?.request.cancel();
    this.retry = null;
  }

  /**
   * @param {Position} from
   * @param {Move} move
   */
  #make(from, move) {
    const isNew = !from.find(move);
    const position = from.after(move);
    if (this.free && isNew && from === this.tree.root.end) position.promote();
    this.retry?.judge(position, isNew);
    session.show(position);
    return true;
  }
}
