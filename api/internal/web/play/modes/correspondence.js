// A game that travels by link: against a friend, or any that the server has sealed. This browser
// plays one side at most, nothing is taken back, and the server runs the clock, as it runs while nobody looks.

import { addressOf, linkTo } from "../address.js";
import { ask, Problem } from "../api.js";
import { COLOURS, other } from "../notation.js";
import { session } from "../session.js";
import { load, randomId, save } from "../storage.js";
import { Match } from "./match.js";

/** @import {Position} from "../tree.js" */
/** @import {Address, Colour, Game, Move, Params} from "../types.js" */
/** @import {SavedMatch} from "./match.js" */

/**
 * @typedef {object} Seen The latest that this browser has seen of a game. It is a stored format.
 * @property {Colour} side
 * @property {string} link
 * @property {string[]} moves
 * @property {number} stage After those moves: 0, or 1 with a draw on offer, or 2 if the game has ended.
 * @property {boolean} ours Whether it came about here, so that the friend has yet to see it.
 */

const ENDED = 2;

/** The browser's secret for every sealed game. It is made on first use, and never goes in a link. */
let seat = "";

function ownSeat() {
  seat = load("localStorage", "seat") || seat || randomId();
  save("localStorage", "seat", seat);
  return seat;
}

/** @param {Game} game */
const keyOf = ({ sealed, state }) => `game.${sealed?.id ?? state.seed}`;

/**
 * @param {Game} game
 * @returns {Seen | null}
 */
function seenOf(game) {
  const seen = load("localStorage", keyOf(game));
  return Array.isArray(seen?.moves) ? seen : null;
}

/**
 * @param {string[]} moves
 * @param {string[]} start
 */
const startsWith = (moves, start) => start.every((move, ply) => move === moves[ply]);

export class Correspondence extends Match {
  /** @type {Seen | null} What this browser has seen of the game, if this does not follow from it. */
  later = null;
  /** Whether the last thing that happened was done here. */
  ours = false;

  /** The answer that it was opened with. */
  #opened = this.game;
  /** @type {Game | null} */
  #stored = null;

  /**
   * Starts a game with a friend: sealed if the server has a secret, and otherwise on trust.
   * @param {Params} terms
   * @param {AbortSignal} signal
   */
  static start(terms, signal) {
    return this.open("new", { ...terms, sealed: true, seat: ownSeat() }, signal).catch((error) => {
      if (error.field !== "sealed") throw error;
      return this.open("new", terms, signal);
    });
  }

  /**
   * Opens a link, unless its game is an ordinary one. A browser that has had a side in the game keeps it.
   * @param {Address} address
   * @param {AbortSignal} signal
   * @param {Partial<SavedMatch>} saved
   */
  static async openLink({ query, fragment }, signal, saved) {
    const invited = COLOURS.find((colour) => colour === fragment.for);
    if (query.sealed) return this.open("new", { ...query, seat: ownSeat() }, signal);
    if (!query.token && !invited) return null;
    /** @type {Game} */
    const game = await ask("game", { ...query, move: null, offer: null, resign: null, ...(!query.token && { level: 0 }) }, signal);
    if (!game.sealed && !invited) return null;
    const identity = game.sealed ? { seat: ownSeat() } : { level: 0, colour: seenOf(game)?.side ?? invited };
    return this.open("game", { ...query, ...identity }, signal, saved);
  }

  /** @returns {Colour | null} Null for someone who can only look. A sealed game may have ended before it gave this browser its seat. */
  get player() {
    const { sealed, state, game_over } = this.game;
    if (!sealed) return state.colour === "black" ? "black" : "white";
    return sealed.seat ?? (game_over ? (seenOf(this.game)?.side ?? null) : null);
  }

  /** The side of the person to whom links go. */
  get friend() {
    return this.againstAI || !this.player ? null : other(this.player);
  }

  get casual() {
    return false;
  }

  get canAct() {
    return this.player !== null && !this.later;
  }

  get movableSide() {
    const { head, player } = this;
    return this.canAct && !this.pending && !this.outcome && session.position === head && head.turn === player ? player : null;
  }

  /** What to call the friend at the start of a sentence. */
  get friendsName() {
    return (this.friend && this.givenName(this.friend)) || "Your friend";
  }

  get message() {
    const { head, friend, friendsName } = this;
    if (this.againstAI || session.busy || session.position !== head) return super.message;
    if (!friend) return "You are watching. Each side of this sealed game can be played only in the browser where it began.";
    if (this.later) return "";
    const played = head.parent && head.mover === friend ? `${friendsName} played ${head.move.san}. ` : "";
    if (this.terms.offered === friend) return `${played}${friendsName} offers a draw.${head.turn === friend ? "" : " A move declines it."}`;
    return head.turn === friend ? "" : `${played}Your move.`;
  }

  /** Whether the friend has yet to be sent something. */
  get awaitsFriend() {
    if (!this.friend || this.later || session.sending.busy) return false;
    return this.outcome ? this.ours : this.head.turn === this.friend || this.terms.offered === this.player;
  }

  /** @returns {Address} The friend's link serves for this browser too, as that remembers its side. */
  get address() {
    return { query: { ...addressOf(this.game.links.play).query, ...this.unconfirmed }, fragment: { for: this.friend } };
  }

  get link() {
    return linkTo({ query: addressOf(this.game.links.play).query, fragment: { for: this.friend } });
  }

  get params() {
    return this.game.sealed ? { ...this.game.state, seat: ownSeat() } : this.game.state;
  }

  get runningClock() {
    return this.terms.clock_at !== undefined && !this.pending ? this.head.turn : null;
  }

  get canUndo() {
    return false;
  }

  /**
   * @param {Position} from
   * @param {Move | string} move
   */
  play(from, move) {
    if (this.movableSide) return super.play(from, move);
    const reason = !this.canAct ? "You cannot move in this game." : from === this.head ? "It is not your turn." : "Moves cannot be taken back in this game.";
    return session.sending.run(() => Promise.reject(new Problem(reason, "refused")), () => {});
  }

  rematch() {
    if (this.againstAI) return super.rematch();
    return session.open((signal) => Correspondence.start(this.rematchTerms, signal));
  }

  /** Also compares the game with what this browser has seen of it, perhaps in another tab, and keeps the later. */
  save() {
    super.save();
    if (!this.friend) return;
    const seen = seenOf(this.game);
    const { moves, stage } = this.#progress;
    const same = seen?.moves.length === moves.length;
    const follows = !seen || (startsWith(moves, seen.moves) && (same ? stage >= seen.stage : seen.stage < ENDED));
    this.later = follows ? null : seen;
    if (!follows || this.#stored === this.game) return;
    this.ours = this.game !== this.#opened || (same && stage === seen.stage && seen.ours);
    this.#store();
  }

  /** Whether the game that this browser has seen went through this position, and did not take another course. */
  get isOlder() {
    return this.later !== null && startsWith(this.later.moves, this.#progress.moves);
  }

  /** Has this count as the latest, whatever was seen before. */
  playOnFromHere() {
    this.#store();
    session.notify();
  }

  /** A flag that falls here is only a claim, as the friend may have moved in time. */
  get #progress() {
    const ended = this.outcome && this.outcome.status !== "timeout";
    return { moves: this.game.history.map(({ uci }) => uci), stage: ended ? ENDED : Number(Boolean(this.terms.offered)) };
  }

  #store() {
    this.#stored = this.game;
    save("localStorage", keyOf(this.game), { side: this.player, link: this.link, ours: this.ours, ...this.#progress });
  }
}
