// The engine's view of the position on show: a quick search for the bar, or lines that deepen.
// Each analysis is kept with its own position, so none is ever shown beside another.

import { stream, pause } from "../api.js";
import { prefs } from "../prefs.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Analysis} from "../types.js" */

/** Each search waits, so that little is paid for positions that only flash by. */
const QUICK = { lines: 1, nodes: 60_000, delayMs: 150 };
const SEARCHES = [
  { lines: 3, nodes: 150_000, delayMs: 120 },
  { lines: 3, nodes: 1_500_000, delayMs: 700 },
];
const DEEPEST = { lines: 3, nodes: 10_000_000, delayMs: 0 };

export class Engine {
  /** @type {WeakMap<Position, {analysis: Analysis | null, nodes: number}>} With the largest search that has finished. */
  #known = new WeakMap();
  /** @type {{position: Position, search: typeof QUICK} | null} */
  #task = null;
  /** @type {Position | null} Where the player has asked for more. */
  #deepened = null;

  constructor() {
    this.request = session.newRequest({ streamed: true });
    session.subscribe(() => this.#update());
  }

  /** Whether its lines are to be shown. */
  get showsLines() {
    const { mode, position } = session;
    return mode?.kind === "study" && !mode.retry && !position?.result && prefs.chosen.engine;
  }

  /** Whether the bar is to be shown. */
  get showsBar() {
    const { mode } = session;
    if (mode?.kind === "study") return prefs.chosen.engine || mode.review.report !== null;
    return mode?.kind === "match" && mode.casual && prefs.chosen.evaluation;
  }

  get analysis() {
    const { position } = session;
    return (position && this.#known.get(position)?.analysis) ?? null;
  }

  get canDeepen() {
    return this.#deepened !== session.position && Boolean(this.analysis?.lines.length);
  }

  deepen() {
    this.#deepened = session.position;
    session.notify();
  }

  get #searches() {
    const { study, position, busy } = session;
    if (position?.result) return [];
    if (this.showsLines && position === this.#deepened) return [DEEPEST];
    // A review has first call on the server.
    if (this.showsLines) return study?.review.request.busy ? SEARCHES.slice(0, 1) : SEARCHES;
    return this.showsBar && !busy && !study?.retry && !study?.review.verdictOn(position) ? [QUICK] : [];
  }

  #update() {
    const { position } = session;
    if (!position) return;
    const known = this.#known.get(position) ?? { analysis: null, nodes: 0 };
    this.#known.set(position, known);
    const search = known.analysis?.lines.length === 0 ? undefined : this.#searches.find(({ nodes }) => nodes > known.nodes);
    if (search === this.#task?.search && (!search || position === this.#task?.position)) return;
    this.request.cancel();
    this.#task = search ? { position, search } : null;
    if (!search) return;

    const { delayMs, ...limits } = search;
    /** @param {Analysis} analysis */
    const progressed = (analysis) => {
      const shown = known.analysis;
      if (!shown || analysis.depth >= shown.depth || analysis.lines.length > shown.lines.length) known.analysis = analysis;
      session.notify();
    };
    this.request.run(
      async (signal) => {
        await pause(delayMs);
        return stream("analyse", { ...position.params, ...limits }, signal, progressed);
      },
      (analysis) => {
        known.nodes = search.nodes;
        progressed(analysis);
      },
    );
  }
}
