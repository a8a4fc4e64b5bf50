// A match's clock. The board times each move itself and sends the server a clock
// that stands still, so neither the network nor an outage is ever charged.

/** @import {Colour, Game, Params} from "../types.js" */

const KEY = "dchess.clock";

export class Clock {
  /** @type {Colour | null} */
  running = null;
  /** Whether the first move has set it going. */
  begun = false;

  /** Each side's time when it last started or stopped. */
  #left = { white: 0, black: 0 };
  #since = 0;

  /** @param {Game} game */
  set({ clock, state }) {
    if (clock) this.#left = { white: clock.white_ms, black: clock.black_ms };
    this.running = null;
    this.begun ||= state.clock_at !== undefined;
  }

  /** @param {Colour | null} side Whose time is to run. */
  run(side) {
    if (side === this.running) return;
    if (this.running) this.#left[this.running] = this.timeOf(this.running);
    [this.running, this.#since] = [side, performance.now()];
  }

  /** @param {Colour} side */
  timeOf(side) {
    return Math.max(0, Math.round(this.#left[side] - (side === this.running ? performance.now() - this.#since : 0)));
  }

  /** @returns {Params} The times when it last started or stopped. */
  get params() {
    return { white_ms: this.#left.white, black_ms: this.#left.black, clock_at: null };
  }

  /** Notes the thinking since then, which the address does not hold, so that a reload gives none back. */
  remember() {
    const times = { white_ms: this.timeOf("white"), black_ms: this.timeOf("black") };
    try {
      if (this.begun) sessionStorage.setItem(KEY, JSON.stringify({ query: location.search, times }));
    } catch {
      // Without storage, a reload takes the clock back to the last move.
    }
  }

  /** @returns {Params | null} The times remembered for the present address. */
  static recall() {
    try {
      const { query, times } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
      sessionStorage.removeItem(KEY);
      return query === location.search ? times : null;
    } catch {
      return null;
    }
  }
}
