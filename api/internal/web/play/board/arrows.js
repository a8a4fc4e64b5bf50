// Arrows and rings over the board: the coach's, and those drawn with the right mouse button.

import { find, svg } from "../dom.js";
import { Observable } from "../observable.js";

/** @import {Board} from "./board.js" */
/** @import {Arrow} from "../types.js" */

// In hundredths of a square.
const SHAFT = 8;
const HEAD = 25;
const HEAD_LENGTH = 40;
const TAIL_GAP = 24;
const RING = 44.5;

const RIGHT_BUTTON = 2;

/**
 * @param {Board} board
 * @param {Arrow[]} arrows
 */
export function drawArrows(board, arrows) {
  find("arrows", SVGSVGElement).replaceChildren(...arrows.map((arrow) => shapeOf(board, arrow)));
}

/**
 * @param {Board} board
 * @param {Arrow} arrow
 */
function shapeOf(board, { from, to, kind }) {
  const [start, end] = [board.placeOf(from), board.placeOf(to)];
  const [x, y] = [start.column * 100 + 50, start.row * 100 + 50];
  const identity = { class: kind, "data-arrow": from + to };
  if (from === to) return svg("circle", { ...identity, cx: x, cy: y, r: RING });
  const [dx, dy] = [end.column - start.column, end.row - start.row];
  const tip = Math.hypot(dx, dy) * 100;
  const neck = tip - HEAD_LENGTH;
  return svg("path", {
    ...identity,
    d: `M${TAIL_GAP} ${-SHAFT}H${neck}V${-HEAD}L${tip} 0L${neck} ${HEAD}V${SHAFT}H${TAIL_GAP}z`,
    transform: `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
  });
}

/** The player's own arrows. Drawing one again rubs it out, and a left click clears them all. */
export class UserArrows extends Observable {
  /** @type {Arrow[]} */
  #kept = [];
  /** @type {Arrow | null} */
  #drawing = null;

  /** @param {Board} board */
  constructor(board) {
    super();
    board.element.addEventListener("pointerdown", (event) => {
      const from = board.squareUnder(event);
      if (event.button !== RIGHT_BUTTON) this.#kept = [];
      else if (from) this.#drawing = { from, to: from, kind: "user" };
      this.notify();
    });
    addEventListener("pointermove", (event) => {
      const to = this.#drawing && board.squareUnder(event);
      if (!this.#drawing || !to || to === this.#drawing.to) return;
      this.#drawing.to = to;
      this.notify();
    });
    addEventListener("pointerup", () => this.#finish());
  }

  get arrows() {
    return this.#drawing ? [...this.#kept, this.#drawing] : this.#kept;
  }

  #finish() {
    const drawn = this.#drawing;
    if (!drawn) return;
    const others = this.#kept.filter(({ from, to }) => from !== drawn.from || to !== drawn.to);
    this.#kept = others.length < this.#kept.length ? others : [...others, drawn];
    this.#drawing = null;
    this.notify();
  }
}
