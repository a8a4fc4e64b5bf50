// A game being played, against the AI or between two people. The server's last answer
// is the game; the tree only shows it, with whatever was tried beside it. Looking back
// changes nothing, and Undo only moves `ply`, where play goes on from.

import { ask, pause } from "../api.js";
import { capitalise } from "../dom.js";
import { other } from "../notation.js";
import { readMoves, writeMoves } from "../pgn.js";
import { session } from "../session.js";
import { randomId, save } from "../storage.js";
import { endedOffTheBoard, Tree } from "../tree.js";
import { Clock } from "./clock.js";

/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Game, Move, NamedMove, Params} from "../types.js" */
/** @import {SavedClock} from "./clock.js" */

/** @typedef {{id: string, query: Params, lines: string, clock?: SavedClock}} SavedMatch */

/** A move stays on show this long before the reply or the turning of the board; less in a timed game. */
const SHOW_MOVE_MS = 300;
const SHOW_TIMED_MOVE_MS = 100;

export class Match {
  /** @readonly */
  kind = /** @type {const} */ ("match");
  /** Names it in this tab's history, where it may have several entries. */
  id = randomId();
  /** @type {Position | null} Where the player's move leads, while it is on its way. */
  pending = null;
  /** @type {Game | null} The answer that ended the game. */
  outcome = null;
  /** @type {Colour} Whose side of the board should be nearest. */
  orientation = "white";
  /** @type {Params} What is on its way. The address holds it too, so that a reload sends it again. */
  unconfirmed = {};

  /** @type {NamedMove[]} The moves that the server has confirmed, undone ones included. */
  #line;
  #ply = 0;
  /** @type {Params} */
  #state = {};
  /** Whether the tree had no such move before `pending`. */
  #pendingIsNew = false;
  /** Whether a resignation waits for what is on its way. */
  #resigning = false;
  #movedAt = 0;

  /**
   * @param {Game} game
   * @param {NamedMove[]} [line] All its moves, if some are undone.
   * @param {string} [sideLines] As PGN.
   */
  constructor(game, line = game.history, sideLines = "") {
    this.#line = line;
    /** The last answer. */
    this.game = game;
    this.tree = new Tree(game, this.terms);
    readMoves(sideLines, this.tree);
    this.clock = game.clock ? new Clock() : null;
    this.#accept(game);
  }

  /**
   * @param {"new" | "game"} route
   * @param {Params} params
   * @param {AbortSignal} signal
   * @param {Partial<SavedMatch>} [saved]
   */
  static async open(route, params, signal, { id, lines, clock } = {}) {
    // A move is sent once the game is on the board, as the reply may be slow and the move may be bad.
    const move = params.offer ? null : params.move;
    /** @type {Game} */
    const game = await ask(route, move ? { ...params, move: null } : params, signal);
    const { variant, fen, moves, ply } = game.state;
    const whole = ply === undefined ? game : await ask("game", { variant, fen, moves, level: 0 }, signal);
    const match = new this(game, whole.history, lines);
    if (id) match.id = id;
    if (clock) match.clock?.restore(clock);
    if (move && !game.game_over) match.unconfirmed = { move };
    return match;
  }

  /** The game's state, in the clear even if it is sealed. */
  get terms() {
    return this.game.sealed?.state ?? this.game.state;
  }

  get againstAI() {
    return Number(this.terms.level) > 0;
  }

  /** @returns {Colour | null} The side of the one person at this screen, or null if there are two. */
  get player() {
    if (!this.againstAI) return null;
    return this.terms.colour === "black" ? "black" : "white";
  }

  /** Whether moves may be taken back and the engine may help. The board then runs the clock itself. */
  get casual() {
    return true;
  }

  /** Whether someone at this screen may resign or offer a draw. */
  get canAct() {
    return true;
  }

  /** The position that play goes on from. */
  get head() {
    return this.pending ?? this.tree.line[this.#ply];
  }

  get movableSide() {
    const turn = session.position?.turn ?? null;
    if (this.pending) return this.player;
    return !this.outcome && (this.player ?? turn) === turn ? turn : null;
  }

  get message() {
    const { position, sending } = session;
    if (this.#resigning) return "Resigning…";
    if (this.pending) return `${this.pending.move.san}…`;
    if (position === this.head) return sending.busy && this.game.ply !== this.#ply ? "" : this.game.message;
    if (position && position.ply > this.#ply) return "This move has been undone.";
    return this.movableSide ? "Looking back. A move from here replaces the rest." : "Looking back.";
  }

  get warnings() {
    return this.game.warnings ?? [];
  }

  /** @returns {Address} */
  get address() {
    return { query: { ...this.params, ...this.unconfirmed }, fragment: { lines: this.sideLines || null } };
  }

  /** The tree as PGN, or nothing if it has only the game's own moves, which the query holds. */
  get sideLines() {
    return this.tree.line.some((at) => at.variations.length > 0) ? writeMoves(this.tree) : "";
  }

  /**
   * Returns the name that a side was given, if any.
   * @param {Colour} colour
   */
  givenName(colour) {
    const { terms } = this;
    if (this.againstAI && colour !== terms.colour) return terms.elo ? `DChess, rated ${terms.elo}` : `DChess, level ${terms.level}`;
    return String(terms[colour] ?? ((terms.colour === colour && terms.name) || ""));
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    return this.givenName(colour) || (colour === this.player ? "You" : capitalise(colour));
  }

  /**
   * Returns the game as PGN.
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  pgn(signal) {
    return ask("game", { ...this.params, format: "pgn" }, signal);
  }

  /** Keeps the latest of the match for a reload, and for each of its entries in the tab's history. */
  save() {
    /** @type {SavedMatch} */
    const saved = { id: this.id, query: this.address.query, lines: this.sideLines, clock: this.casual ? this.clock?.saved : undefined };
    save("sessionStorage", `match.${this.id}`, saved);
  }

  enter() {
    return this.head;
  }

  leave() {
    this.clock?.run(null);
  }

  update() {
    const { head, unconfirmed: { move } } = this;
    if (move && head.moves && !session.busy) {
      this.unconfirmed = {};
      this.play(head, head.moves.find(({ uci }) => uci === move) ?? String(move));
    }
    this.clock?.run(this.runningClock);
  }

  /** Time runs only while a person is able to move. */
  get runningClock() {
    const { head } = this;
    const able = this.clock?.started && !this.game.game_over && head.moves && !session.busy && !session.away;
    return able ? (this.player ?? head.turn) : null;
  }

  /**
   * @param {Position} from
   * @param {Move | string} move
   */
  play(from, move) {
    const ply = from.next ? from.ply : null;
    if (typeof move === "string") return this.#send({ ply, move }, from);
    this.#showPending(from, move);
    return this.#send({ ply, move: move.uci });
  }

  /** A fallen flag stays fallen. */
  get canUndo() {
    if (this.#state.resign || this.#state.draw || this.pending) return true;
    return this.#ply >= this.#turnLength && this.outcome?.status !== "timeout";
  }

  get canRedo() {
    return !this.pending && !this.outcome && this.#ply < this.#line.length;
  }

  /** Takes back the move that is on its way, or a resignation or agreed draw, or else a turn. */
  undo() {
    const { resign, draw, ...state } = this.#state;
    const stay = this.pending || resign || draw;
    [this.#state, this.outcome, this.#resigning] = [state, null, false];
    this.#showConfirmed();
    if (!stay) this.#ply -= this.#turnLength;
    if (session.mode !== this) session.begin(this, false);
    this.#send({});
  }

  redo() {
    this.#ply = Math.min(this.#ply + this.#turnLength, this.#line.length);
    this.#send({});
  }

  /** A move that is on its way is played first. */
  resign() {
    this.#resigning = session.sending.busy;
    if (this.#resigning) session.notify();
    else this.#send({ resign: this.player ?? this.head.turn });
  }

  /** Offers, accepts or claims a draw. Two people at one screen just agree it. */
  offerDraw() {
    this.#send(this.player || this.game.can_claim ? { offer: "draw" } : { draw: true });
  }

  /** Has the server judge a clock that has run out. */
  claimTimeout() {
    this.#send({});
  }

  rematch() {
    return session.open((signal) => Match.open("new", this.rematchTerms, signal));
  }

  /** @returns {Params} The colours are swapped, and Chess960 has a new start. A set position is tried again from the same side. */
  get rematchTerms() {
    const { player, terms: { variant, level, elo, clock, auto_draw, name, white, black, fen } } = this;
    const sides = fen && variant !== "chess960" ? { fen, colour: player, white, black } : { colour: player && other(player), white: black, black: white };
    return { variant, level, elo, clock, auto_draw, name, ...sides };
  }

  /** The half-moves to the player's nearest other turn. */
  get #turnLength() {
    return this.player === this.head.turn ? 2 : 1;
  }

  /** @returns {Params} What tells the server of the game as it stands. */
  get params() {
    return { ...this.#state, ply: this.#ply < this.#line.length ? this.#ply : null, ...this.clock?.params };
  }

  /**
   * @param {Params} action
   * @param {Position} [from] What to show meanwhile.
   */
  #send(action, from = this.head) {
    this.clock?.run(null);
    this.unconfirmed = action;
    const params = { ...this.params, ...action };
    /** @param {Position} position */
    const finish = (position) => {
      if (this.#resigning && !this.outcome) this.resign();
      else session.show(position);
      this.#resigning = false;
    };
    const sent = session.sending.run(
      async (signal) => {
        /** @type {Game} */
        const game = await ask("game", params, signal);
        if (game.move && !signal.aborted) await this.#pauseOn(from, game.move);
        return game;
      },
      (game) => {
        this.#accept(game);
        finish(this.head);
      },
      () => {
        this.#showConfirmed();
        finish(this.tree.line.includes(from) ? from : this.head);
      },
    );
    session.show(from);
    return sent;
  }

  /**
   * Puts a move on the board before the server has confirmed it.
   * @param {Position} from
   * @param {Move} move
   */
  #showPending(from, move) {
    this.#pendingIsNew = !from.find(move);
    this.pending = from.extendMainLine([move]);
    this.#movedAt = performance.now();
  }

  /**
   * Lets the player's own move be seen before what follows it.
   * @param {Position} from
   * @param {Move} move
   */
  #pauseOn(from, move) {
    if (!this.pending) {
      this.#showPending(from, move);
      session.show(this.head);
    }
    return pause(this.#movedAt + (this.clock ? SHOW_TIMED_MOVE_MS : SHOW_MOVE_MS) - performance.now());
  }

  /** Makes the main line what the server has confirmed. In a game that ended after Undo, the undone moves are a side line. */
  #showConfirmed() {
    this.tree.root.extendMainLine(this.outcome ? this.#line.slice(0, this.#ply) : this.#line);
    if (this.#pendingIsNew) this.pending?.remove();
    [this.pending, this.unconfirmed] = [null, {}];
  }

  /** @param {Game} game */
  #accept(game) {
    const atEnd = game.state.ply === undefined;
    if (atEnd) this.#line = game.history;
    [this.game, this.#state, this.#ply] = [game, game.state, game.ply];
    this.outcome = game.game_over && (atEnd || endedOffTheBoard(game)) ? game : null;
    this.#showConfirmed();
    const { head } = this;
    head.game = game;
    if (game.move && game.reply) head.parent?.parent?.after(game.move);
    head.parent?.after(game.reply ?? game.move ?? head.move);
    this.clock?.set(game);
    this.orientation = this.player ?? (game.game_over || !this.casual ? this.orientation : game.turn);
  }
}
