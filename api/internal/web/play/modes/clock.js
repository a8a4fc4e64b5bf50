// A match's clock. The board times each move itself and sends the server a clock
// that stands still, so neither the network nor an outage is ever charged.

/** @import {Colour, Game, Params} from "../types.js" */

/** @typedef {{times: Params, delay: number, started: boolean}} SavedClock */

export class Clock {
  /** @type {Colour | null} */
  running = null;
  /** Whether the first move has set it going. */
  started = false;

  /** Each side's time when it last started or stopped. */
  #left = { white: 0, black: 0 };
  /** What was then left of the time for which this move is free. */
  #delay = 0;
  #since = 0;

  /** @param {Game} game */
  set({ clock, state }) {
    if (clock) [this.#left, this.#delay] = [{ white: clock.white_ms, black: clock.black_ms }, clock.delay_ms ?? 0];
    this.running = null;
    this.started ||= state.clock_at !== undefined;
  }

  /** @param {Colour | null} side Whose time is to run. */
  run(side) {
    if (side === this.running) return;
    if (this.running) [this.#left[this.running], this.#delay] = [this.timeOf(this.running), this.#delayLeft];
    [this.running, this.#since] = [side, performance.now()];
  }

  /** @param {Colour} side */
  timeOf(side) {
    const charged = side === this.running ? Math.max(0, this.#elapsed - this.#delay) : 0;
    return Math.max(0, Math.round(this.#left[side] - charged));
  }

  /** @returns {Params} The times when it last started or stopped. */
  get params() {
    return { white_ms: this.#left.white, black_ms: this.#left.black, clock_at: null };
  }

  /** @returns {SavedClock} With the thinking since then, which the address does not hold. */
  get saved() {
    return { times: { white_ms: this.timeOf("white"), black_ms: this.timeOf("black") }, delay: this.#delayLeft, started: this.started };
  }

  /** @param {SavedClock} saved Its times have come back in the server's answer. */
  restore({ delay, started }) {
    [this.#delay, this.started] = [delay, started];
  }

  get #elapsed() {
    return this.running ? performance.now() - this.#since : 0;
  }

  get #delayLeft() {
    return Math.max(0, this.#delay - this.#elapsed);
  }
}
