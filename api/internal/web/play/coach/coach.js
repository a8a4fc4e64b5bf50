// What the engine has to say of the game: a hint, an evaluation, a review.

import { asProblem, pause, post } from "../api.js";
import { lineOf, stepOf } from "../notation.js";
import { Watched } from "../watched.js";
import { FAULTS } from "./score.js";

/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Analysis, Arrow, Game, NamedMove, Review, Score} from "../types.js" */

/** The bar follows every move, so it asks for a small search, and not for positions that only flash by. */
const EVALUATION_NODES = 60_000;
const EVALUATION_DELAY_MS = 150;

export class Coach extends Watched {
  /** @type {NamedMove | null} The best move in the position on show, if asked for. */
  hint = null;
  /** @type {Score | null} The latest evaluation, which stands until the next arrives. */
  evaluation = null;
  /** @type {Review | null} */
  review = null;
  /** @type {Set<"hint" | "review">} What has been asked for and has not come yet. */
  awaited = new Set();

  #line = "";
  #position = "";
  #evaluated = "";

  /**
   * @param {Session} session
   * @param {Prefs} prefs
   */
  constructor(session, prefs) {
    super();
    this.session = session;
    this.prefs = prefs;
    session.watch(() => this.#catchUp());
    prefs.watch(() => this.#catchUp());
  }

  /** The review's word on the move that led to the position on show. */
  get verdict() {
    const { game, pending } = this.session;
    return game && !pending ? this.review?.moves[game.ply - 1] : undefined;
  }

  /** The same, if it blames the move. */
  get fault() {
    return FAULTS.has(this.verdict?.judgement ?? "") ? this.verdict : undefined;
  }

  /** @returns {Arrow[]} */
  get arrows() {
    const [hint, best] = [stepOf(this.hint ?? undefined), stepOf(this.fault?.best)];
    if (hint) return [{ ...hint, kind: "hint" }];
    return best ? [{ ...best, kind: "best" }] : [];
  }

  async askForHint() {
    const { game } = this.session;
    if (!game) return;
    const position = this.#position;
    await this.#ask("hint", async () => {
      /** @type {Analysis} */
      const { best } = await post("analyse", positionOf(game));
      if (position === this.#position) this.hint = best ?? null;
    });
  }

  async askForReview() {
    const { ending } = this.session;
    if (!ending) return;
    await this.#ask("review", async () => {
      const review = await post("review", positionOf(ending));
      if (lineOf(ending) === this.#line) this.review = review;
    });
  }

  closeReview() {
    this.review = null;
    this.#catchUp();
    this.changed();
  }

  /**
   * @param {"hint" | "review"} what
   * @param {() => Promise<void>} request
   */
  async #ask(what, request) {
    if (this.awaited.has(what)) return;
    this.awaited.add(what);
    this.session.clearTrouble();
    try {
      await request();
    } catch (error) {
      this.session.report(error, () => (what === "hint" ? this.askForHint() : this.askForReview()));
    }
    this.awaited.delete(what);
    this.session.changed();
  }

  /** Forgets what was said of another position or game. */
  #catchUp() {
    const { game, pending } = this.session;
    if (!game) return;
    const position = pending?.move.fen ?? game.fen;
    if (position !== this.#position) this.hint = null;
    if (lineOf(game) !== this.#line) this.review = null;
    [this.#position, this.#line] = [position, lineOf(game)];
    if (this.prefs.chosen.evaluation && !this.verdict && game.fen !== this.#evaluated) this.#evaluate(game);
  }

  /** @param {Game} game */
  async #evaluate(game) {
    this.#evaluated = game.fen;
    await pause(EVALUATION_DELAY_MS);
    if (this.#evaluated !== game.fen) return;
    /** @type {Analysis} */
    const { lines } = await post("analyse", { ...positionOf(game), nodes: EVALUATION_NODES }).catch((error) => {
      // The bar goes blank rather than interrupt the game.
      asProblem(error);
      return {};
    });
    if (this.#evaluated !== game.fen) return;
    this.evaluation = lines?.[0] ?? null;
    this.changed();
  }
}

/**
 * Returns the part of a game's state that the engine needs.
 * @param {Game} game
 */
function positionOf({ state: { variant, fen, moves, ply } }) {
  return { variant, fen, moves, ply };
}
