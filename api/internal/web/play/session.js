// The game on show, and every request that changes it.

import { paramsOf, showInAddress } from "./address.js";
import { asProblem, pause, post } from "./api.js";
import { other, storyOf } from "./notation.js";
import { Watched } from "./watched.js";

/** @import {Problem} from "./api.js" */
/** @import {Colour, Game, Move, Params} from "./types.js" */

/**
 * @typedef {object} Manner How an answer is to be shown.
 * @property {Move} [expected] A move to show before the server has confirmed it.
 * @property {boolean} [browsing] The player is only looking, so the board does not turn.
 * @property {boolean} [anotherGame]
 */

/** A move stays on show this long before the reply or the turning of the board; less if it costs clock time. */
const LINGER_MS = 300;
const HURRIED_LINGER_MS = 100;

export class Session extends Watched {
  /** @type {Game | null} The last answer. A failed request never changes it. */
  game = null;
  /** @type {Game | null} The same game at its last move, which differs from `game` while moves are undone. */
  ending = null;
  /** @type {Move[] | null} The player's legal moves in `game`, once they are known. */
  moves = null;
  /** @type {{move: Move, at: number} | null} The player's move while it is on its way. */
  pending = null;
  /** @type {{problem: Problem, retry: () => void} | null} */
  trouble = null;
  /** @type {Colour} Whose side of the board should be nearest. */
  facing = "white";
  /** When `game` arrived, by performance.now(). */
  receivedAt = 0;
  /** Whether a request for the game is under way. */
  busy = false;

  #request = new AbortController();
  /** @type {number | null} Where the player is browsing to. */
  #wantedPly = null;

  /** @returns {Colour | null} The side of the one human, or null if there are two. */
  get player() {
    const state = this.game?.state;
    if (!state || Number(state.level) === 0) return null;
    return state.colour === "black" ? "black" : "white";
  }

  /** Whether a human is to move in the position on show. */
  get playersTurn() {
    return this.game !== null && !this.game.game_over && this.player !== other(this.game.turn);
  }

  /** With two players the clock follows the position on show, so looking back would charge the wrong one. */
  get canBrowse() {
    return this.game !== null && (this.player !== null || !this.game.state.clock_at);
  }

  /**
   * Opens another game.
   * @param {"new" | "game"} route
   * @param {Params} params
   */
  open(route, params) {
    return this.#load(route, params, { anotherGame: this.game !== null });
  }

  /**
   * Opens the game that the address bar names.
   * @param {Params} usual What to start if it names nothing.
   */
  resume(usual) {
    const params = paramsOf(location.href);
    const begun = ["fen", "bitboard", "pgn", "moves", "move", "seed"].some((name) => params[name]);
    return this.#load(begun ? "game" : "new", location.search ? params : usual, {});
  }

  /** @param {Move | string} move One of `moves`, or anything typed. */
  play(move) {
    if (typeof move === "string") return this.#change({ move }, { expected: this.moves?.find(({ san }) => san === move) });
    return this.#change({ move: move.uci }, { expected: move });
  }

  /** Takes back a turn, or the move that is still on its way. */
  undo() {
    if (this.pending) {
      this.#request.abort();
      this.#settle();
    } else {
      this.#follow(this.game?.links.undo);
    }
  }

  redo() {
    this.#follow(this.game?.links.redo);
  }

  resign() {
    this.#change({ ply: null, resign: this.player ?? this.ending?.turn }, {});
  }

  agreeDraw() {
    this.#change({ ply: null, draw: true }, {});
  }

  /** Asks for the same game again, so that the server can judge the clocks. */
  refresh() {
    this.#change({}, { browsing: true });
  }

  /** @param {number} plies How far to browse on, or back if negative. */
  step(plies) {
    this.goTo((this.#wantedPly ?? this.game?.ply ?? 0) + plies);
  }

  /**
   * Shows the game after a number of half-moves. With a key held down, one
   * request is out at a time and the positions in between are skipped.
   * @param {number} ply
   */
  async goTo(ply) {
    const underWay = this.#wantedPly !== null;
    if (!this.ending || !this.canBrowse || (this.busy && !underWay)) return;
    this.#wantedPly = Math.max(0, Math.min(ply, this.ending.ply));
    if (underWay) return;
    while (this.#wantedPly !== this.game?.ply) {
      /** @type {number} */
      const asked = this.#wantedPly;
      const shown = await this.#change({ ply: asked }, { browsing: true });
      if (!shown || asked === this.#wantedPly) break;
    }
    this.#wantedPly = null;
  }

  /**
   * Tells the player of a request that failed.
   * @param {unknown} error
   * @param {() => void} retry
   */
  report(error, retry) {
    this.trouble = { problem: asProblem(error), retry };
    this.changed();
  }

  /** Forgets a failure, as the player has moved on or is trying again. */
  clearTrouble() {
    this.trouble = null;
    this.changed();
  }

  /** @param {string} [link] */
  #follow(link) {
    if (link) this.#load("game", paramsOf(link), {});
  }

  /**
   * @param {Params} params What to add to the game's state.
   * @param {Manner} manner
   */
  async #change(params, manner) {
    return this.game !== null && this.#load("game", { ...this.game.state, ...params }, manner);
  }

  /**
   * Makes a request, in place of any that is still out.
   * @param {string} route
   * @param {Params} params
   * @param {Manner} manner
   * @returns {Promise<boolean>} Whether its answer is now on show.
   */
  async #load(route, params, manner) {
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    this.busy = true;
    this.pending = manner.expected ? { move: manner.expected, at: performance.now() } : null;
    this.clearTrouble();
    try {
      /** @type {Game} */
      const game = await post(route, params, signal);
      const receivedAt = performance.now();
      const ending = await this.#endingOf(game, signal);
      await this.#linger(game);
      if (signal.aborted) return false;
      this.#accept(game, ending, manner);
      this.receivedAt = receivedAt;
    } catch (error) {
      if (signal.aborted) return false;
      this.trouble = { problem: asProblem(error), retry: () => this.#load(route, params, manner) };
    }
    const shown = this.trouble === null;
    this.#settle();
    return shown;
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   * @returns {Promise<Game>}
   */
  async #endingOf(game, signal) {
    if (game.state.ply === undefined) return game;
    if (this.ending && storyOf(this.ending) === storyOf(game)) return this.ending;
    return post("game", { ...game.state, ply: null, level: 0 }, signal);
  }

  /**
   * Lets the player's own move be seen before what follows it.
   * @param {Game} game
   */
  async #linger(game) {
    if (!game.move) return;
    this.pending ??= { move: game.move, at: performance.now() };
    const until = this.pending.at + (game.clock ? HURRIED_LINGER_MS : LINGER_MS);
    this.changed();
    await pause(until - performance.now());
  }

  /**
   * @param {Game} game
   * @param {Game} ending
   * @param {Manner} manner
   */
  #accept(game, ending, manner) {
    if (game.fen !== this.game?.fen || manner.anotherGame) this.moves = null;
    this.game = game;
    this.ending = ending;
    if (this.player) this.facing = this.player;
    else if (!manner.browsing && !game.game_over) this.facing = game.turn;
    showInAddress(game.state, manner.anotherGame ?? false);
  }

  #settle() {
    this.busy = false;
    this.pending = null;
    this.changed();
    this.#loadMoves();
  }

  /** Each Move holds the position after it, so the board can show it at once and still know no rules. */
  async #loadMoves() {
    const game = this.game;
    if (!game || !this.playersTurn || this.moves) return;
    try {
      const { moves } = await post("moves", { fen: game.fen, variant: game.state.variant });
      if (this.game !== game) return;
      this.moves = moves;
      this.changed();
    } catch (error) {
      if (this.game === game && !this.trouble) this.report(error, () => this.#loadMoves());
    }
  }
}
