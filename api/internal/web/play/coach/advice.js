// A hint with its reason, or the other side's threat, for the position on show.

import { ask } from "../api.js";
import { capitalise } from "../dom.js";
import { squaresOf } from "../notation.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Arrow, Explanation, Mode} from "../types.js" */

export class Advice {
  /** @type {{kind: "hint" | "threat", mode: Mode, position: Position} | null} */
  #asked = null;
  /** @type {WeakMap<Position, Explanation>} */
  #known = new WeakMap();

  constructor() {
    this.request = session.newRequest();
    session.subscribe(() => {
      if (this.#asked && (this.#asked.position !== session.position || this.#asked.mode !== session.mode)) this.#drop();
    });
  }

  get kind() {
    return this.#asked?.kind;
  }

  get #explanation() {
    return this.#asked && this.#known.get(this.#asked.position);
  }

  /** A hint is no place to differ from a review, which has looked harder at a fault. */
  get #line() {
    const explanation = this.#explanation;
    if (!explanation || this.kind !== "hint") return explanation?.threat;
    const better = session.study?.review.faultOf(this.#asked?.position.next ?? null)?.best;
    return better && better.san !== explanation.best?.moves[0].san ? { moves: [better], comment: "" } : explanation.best;
  }

  /** What kind of position this is, and its plan. It comes with a hint. */
  get ideas() {
    return (this.kind === "hint" && this.#explanation?.ideas) || [];
  }

  /** @returns {Arrow[]} */
  get arrows() {
    const squares = squaresOf(this.#line?.moves[0]);
    return squares && this.kind ? [{ ...squares, kind: this.kind }] : [];
  }

  get message() {
    const [asked, explanation, line] = [this.#asked, this.#explanation, this.#line];
    if (!asked) return "";
    if (!explanation) return asked.kind === "hint" ? "Looking for a hint…" : "Looking for threats…";
    if (asked.kind === "hint") return line ? `Hint: ${line.comment || `try ${line.moves[0].san}.`}` : explanation.summary;
    if (line) return line.comment;
    return explanation.status === "ongoing" ? `No threat by ${capitalise(asked.position.mover)} was found.` : explanation.summary;
  }

  /**
   * Asks for advice, or puts it away if it is on show.
   * @param {"hint" | "threat"} kind
   */
  toggle(kind) {
    const { mode, position } = session;
    if (!mode || !position || (kind === this.kind && this.request.busy)) return;
    const shown = kind === this.kind;
    session.dismiss();
    this.#drop();
    if (!shown) this.#asked = { kind, mode, position };
    if (!shown && !this.#known.has(position)) {
      this.request.run((signal) => ask("explain", position.params, signal), (answer) => this.#known.set(position, answer));
    }
    session.notify();
  }

  #drop() {
    this.#asked = null;
    this.request.cancel();
  }
}
