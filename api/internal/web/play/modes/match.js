// A game being played, against the AI or between two people. Looking back only
// changes what is shown. Undo changes the game: it moves `ply`, where play goes on from.

import { ask, pause } from "../api.js";
import { capitalise } from "../dom.js";
import { other } from "../notation.js";
import { Tree } from "../tree.js";
import { Clock } from "./clock.js";

/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Game, Move, NamedMove, Params} from "../types.js" */

/** A move stays on show this long before the reply or the turning of the board; less in a timed game. */
const LINGER_MS = 300;
const HURRIED_LINGER_MS = 100;

const ENDINGS_OFF_THE_BOARD = ["resigned", "agreed_draw", "timeout"];

export class Match {
  /** @readonly */
  kind = /** @type {const} */ ("match");
  /** @type {Position | null} Where the player's move leads, while it is on its way. */
  pending = null;
  /** @type {Game | null} The answer that ended the game. */
  outcome = null;
  /** @type {Colour} Whose side of the board should be nearest. */
  facing = "white";

  #session;
  /** @type {NamedMove[]} The moves that the server has confirmed, undone ones included. */
  #line;
  #ply = 0;
  /** @type {Params} */
  #state = {};
  /** @type {Params} What is on its way. The address holds it too, so that a reload sends it again. */
  #intent = {};
  #movedAt = 0;

  /**
   * @param {Session} session
   * @param {Game} game
   * @param {NamedMove[]} line
   */
  constructor(session, game, line) {
    this.#session = session;
    this.#line = line;
    /** The last answer. */
    this.game = game;
    this.tree = Tree.of(game);
    this.clock = game.clock ? new Clock() : null;
    /** @type {Colour | null} The side of the one person, or null if there are two. */
    this.player = Number(game.state.level) === 0 ? null : game.state.colour === "black" ? "black" : "white";
    this.#take(game);
  }

  /**
   * @param {Session} session
   * @param {"new" | "game"} route
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  static async open(session, route, params, signal) {
    /** @type {Game} */
    const game = await ask(route, params, signal).catch(async (error) => {
      if (!params.move || error.kind !== "refused") throw error;
      // A typed move is in the address before the server has read it, and a bad one must not take the game with it.
      return { ...(await ask(route, { ...params, move: null }, signal)), warnings: [error.message] };
    });
    const { variant, fen, moves, ply } = game.state;
    const whole = ply === undefined ? game : await ask("game", { variant, fen, moves, level: 0 }, signal);
    return new Match(session, game, whole.history);
  }

  /** The position that play goes on from. */
  get head() {
    return this.pending ?? this.tree.line[this.#ply];
  }

  get mover() {
    const turn = this.#session.position?.turn ?? null;
    if (this.pending) return this.player;
    return !this.outcome && (this.player ?? turn) === turn ? turn : null;
  }

  get message() {
    const { position, acting } = this.#session;
    if (this.pending) return `${this.pending.move.san}…`;
    if (position === this.head) return acting.busy && this.game.ply !== this.#ply ? "" : this.game.message;
    if (position && position.ply > this.#ply) return "This move has been undone.";
    return this.mover ? "Looking back. A move from here replaces the rest." : "Looking back.";
  }

  get warnings() {
    return this.game.warnings ?? [];
  }

  /** @returns {Address} */
  get address() {
    return { query: { ...this.#params, ...this.#intent }, extras: {} };
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    const { state } = this.game;
    if (this.player === other(colour)) return state.elo ? `DChess, rated ${state.elo}` : `DChess, level ${state.level}`;
    if (this.player) return String(state.name ?? state[colour] ?? "You");
    return String(state[colour] ?? ((state.colour === colour && state.name) || capitalise(colour)));
  }

  /**
   * Returns the game as PGN.
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  record(signal) {
    return ask("game", { ...this.#params, format: "pgn" }, signal);
  }

  enter() {
    this.#withdraw();
    return this.head;
  }

  leave() {
    this.clock?.run(null);
  }

  /** Time runs only while a person is able to move. */
  catchUp() {
    const { clock, head } = this;
    const able = clock?.begun && !this.outcome && !this.#session.busy && head.moves && !this.game.game_over;
    clock?.run(able ? (this.player ?? head.turn) : null);
  }

  /**
   * @param {Position} from
   * @param {Move | string} move
   */
  play(from, move) {
    const ply = from.next ? from.ply : null;
    if (typeof move === "string") return this.#send({ ply, move }, from);
    this.#expect(from, move);
    return this.#send({ ply, move: move.uci });
  }

  /** A fallen flag stays fallen. */
  get canUndo() {
    if (this.#state.resign || this.#state.draw || this.pending) return true;
    return this.#ply >= this.#turnLength && this.outcome?.status !== "timeout";
  }

  get canRedo() {
    return !this.pending && this.#ply < this.#line.length;
  }

  /** Takes back the move that is on its way, or a resignation or agreed draw, or else a turn. */
  undo() {
    const { resign, draw, ...state } = this.#state;
    const stay = this.pending || resign || draw;
    [this.#state, this.outcome] = [state, null];
    if (this.#session.mode !== this) this.#session.begin(this, true);
    this.#withdraw();
    this.#goTo(stay ? this.#ply : this.#ply - this.#turnLength);
  }

  redo() {
    this.#goTo(Math.min(this.#ply + this.#turnLength, this.#line.length));
  }

  resign() {
    this.#withdraw();
    this.#end({ resign: this.player ?? this.head.turn });
  }

  /** Two people agree a draw, but the AI may decline. */
  offerDraw() {
    this.#end(this.player ? { offer: "draw" } : { draw: true });
  }

  /** Has the server judge a clock that has run out. */
  callFlag() {
    this.#end({});
  }

  /** The half-moves to the player's nearest other turn. */
  get #turnLength() {
    return this.player === this.head.turn ? 2 : 1;
  }

  /** @returns {Params} */
  get #params() {
    return { ...this.#state, ply: this.#ply < this.#line.length ? this.#ply : null, ...this.clock?.params };
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#ply = ply;
    this.#send({});
  }

  /** @param {Params} ending To be made where the game stands, which drops any undone moves. */
  #end(ending) {
    this.#send({ moves: this.head.params.moves, ply: null, ...ending });
  }

  /**
   * @param {Params} intent
   * @param {Position} [from] What to show meanwhile.
   */
  #send(intent, from = this.head) {
    const session = this.#session;
    this.clock?.run(null);
    this.#intent = intent;
    const params = { ...this.#params, ...intent };
    const sent = session.acting.run(
      async (signal) => {
        /** @type {Game} */
        const game = await ask("game", params, signal);
        if (game.move && !signal.aborted) await this.#linger(from, game.move);
        return game;
      },
      (game) => {
        this.#take(game);
        session.show(this.head);
      },
      () => {
        this.#withdraw();
        session.show(this.tree.line.includes(from) ? from : this.head);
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
  #expect(from, move) {
    this.pending = this.tree.keepOnly([...from.path.map((at) => at.move), move]);
    this.#movedAt = performance.now();
  }

  /**
   * Lets the player's own move be seen before what follows it.
   * @param {Position} from
   * @param {Move} move
   */
  #linger(from, move) {
    if (!this.pending) {
      this.#expect(from, move);
      this.#session.show(this.head);
    }
    return pause(this.#movedAt + (this.clock ? HURRIED_LINGER_MS : LINGER_MS) - performance.now());
  }

  /** Goes back to what the server has confirmed. */
  #withdraw() {
    [this.pending, this.#intent] = [null, {}];
    this.tree.keepOnly(this.#line);
  }

  /** @param {Game} game */
  #take(game) {
    const atEnd = game.state.ply === undefined;
    if (atEnd) this.#line = game.history;
    [this.game, this.#state, this.#ply] = [game, game.state, game.ply];
    this.#withdraw();
    const { head } = this;
    head.game = game;
    if (game.move && game.reply) head.parent?.parent?.after(game.move);
    head.parent?.after(game.reply ?? game.move ?? head.move);
    this.outcome = game.game_over && (atEnd || ENDINGS_OFF_THE_BOARD.includes(game.status)) ? game : null;
    this.clock?.set(game);
    this.facing = this.player ?? (game.game_over ? this.facing : game.turn);
  }
}
