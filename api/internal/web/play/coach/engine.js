// The engine's view of the position on show: a glance for the bar, or lines that deepen.
// Each analysis is kept with its own position, so none is ever shown beside another.

import { follow, pause } from "../api.js";

/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Analysis} from "../types.js" */

/** Each search waits, so that little is paid for positions that only flash by. */
const GLANCE = { lines: 1, nodes: 60_000, delayMs: 150 };
const SEARCHES = [
  { lines: 3, nodes: 150_000, delayMs: 120 },
  { lines: 3, nodes: 1_500_000, delayMs: 700 },
];
const DEEPEST = { lines: 3, nodes: 10_000_000, delayMs: 0 };

export class Engine {
  /** @type {WeakMap<Position, {analysis: Analysis | null, nodes: number}>} With the largest search that has finished. */
  #known = new WeakMap();
  /** @type {{position: Position, search: typeof GLANCE} | null} */
  #task = null;
  /** @type {Position | null} Where the player has asked for more. */
  #deepened = null;
  #session;
  #prefs;

  /**
   * @param {Session} session
   * @param {Prefs} prefs
   */
  constructor(session, prefs) {
    this.#session = session;
    this.#prefs = prefs;
    this.errand = session.errand();
    session.watch(() => this.#catchUp());
  }

  /** Whether its lines are to be shown. */
  get speaking() {
    const { mode } = this.#session;
    return mode?.kind === "study" && !mode.drill && this.#prefs.chosen.engine;
  }

  /** Whether the bar is to be shown. */
  get measuring() {
    const { mode } = this.#session;
    if (mode?.kind === "study") return this.#prefs.chosen.engine || mode.review.report !== null;
    return mode?.kind === "match" && this.#prefs.chosen.evaluation;
  }

  get analysis() {
    const { position } = this.#session;
    return (position && this.#known.get(position)?.analysis) ?? null;
  }

  get canDeepen() {
    return this.#deepened !== this.#session.position && Boolean(this.analysis?.lines.length);
  }

  deepen() {
    this.#deepened = this.#session.position;
    this.#session.changed();
  }

  get #searches() {
    const { study, position, busy } = this.#session;
    if (this.speaking && position === this.#deepened) return [DEEPEST];
    // A review has first call on the server.
    if (this.speaking) return study?.review.errand.busy ? SEARCHES.slice(0, 1) : SEARCHES;
    return this.measuring && !busy && !study?.drill && !study?.review.verdictOn(position) ? [GLANCE] : [];
  }

  #catchUp() {
    const { position } = this.#session;
    if (!position) return;
    const known = this.#known.get(position) ?? { analysis: null, nodes: 0 };
    this.#known.set(position, known);
    const search = known.analysis?.lines.length === 0 ? undefined : this.#searches.find(({ nodes }) => nodes > known.nodes);
    if (search === this.#task?.search && (!search || position === this.#task?.position)) return;
    this.errand.cancel();
    this.#task = search ? { position, search } : null;
    if (!search) return;

    const { delayMs, ...limits } = search;
    /** @param {Analysis} analysis */
    const progressed = (analysis) => {
      const shown = known.analysis;
      if (!shown || analysis.depth >= shown.depth || analysis.lines.length > shown.lines.length) known.analysis = analysis;
      this.#session.changed();
    };
    this.errand.run(
      async (signal) => {
        await pause(delayMs);
        return follow("analyse", { ...position.params, ...limits }, signal, progressed);
      },
      (analysis) => {
        known.nodes = search.nodes;
        progressed(analysis);
      },
    );
  }
}
