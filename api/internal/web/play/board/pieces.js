// The pieces on the board. One position becomes another by comparing the two,
// so castling, en passant and a jump through the game all animate alike.

import { html } from "../dom.js";

/** @import {Board} from "./board.js" */
/** @import {Piece, Square} from "../types.js" */

const TIMING = { duration: 190, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Pieces {
  /** @type {Map<Square, HTMLElement>} */
  #elements = new Map();
  /** @type {HTMLElement | null} A piece that was dragged there, and so need not slide. */
  dropped = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Square} square */
  at(square) {
    return this.#elements.get(square);
  }

  /** @param {Map<Square, Piece>} placement */
  show(placement) {
    const gone = new Map([...this.#elements].filter(([square, element]) => placement.get(square) !== element.dataset.piece));
    for (const square of gone.keys()) this.#elements.delete(square);
    for (const [square, piece] of placement) {
      if (!this.#elements.has(square)) this.#bring(piece, square, gone);
    }
    for (const element of gone.values()) this.#fade(element);
  }

  /** Softens the moment when the board turns round. */
  reappear() {
    for (const element of this.#elements.values()) {
      for (const animation of element.getAnimations()) animation.finish();
      animate(element, { opacity: [0.15, 1] });
    }
  }

  /**
   * Fills a square with the nearest such piece that has left its own, or else a new one.
   * @param {Piece} piece
   * @param {Square} square
   * @param {Map<Square, HTMLElement>} gone
   */
  #bring(piece, square, gone) {
    const to = this.board.placeOf(square);
    const [origin] = [...gone]
      .filter(([, element]) => element.dataset.piece === piece)
      .map(([from, element]) => {
        const { column, row } = this.board.placeOf(from);
        return { from, element, dx: column - to.column, dy: row - to.row };
      })
      .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
    const element = origin?.element ?? html("div", { class: "piece", "data-piece": piece });
    this.#elements.set(square, element);
    this.board.cell(square).prepend(element);
    if (!origin) return;
    gone.delete(origin.from);
    if (element !== this.dropped) {
      animate(element, { translate: [`${origin.dx * 100}% ${origin.dy * 100}%`, "0 0"], zIndex: [4, 4] });
    }
  }

  /** @param {HTMLElement} element */
  #fade(element) {
    element.className = "fading";
    const animation = animate(element, { opacity: [1, 0] });
    animation.onfinish = animation.oncancel = () => element.remove();
  }
}

/**
 * @param {HTMLElement} element
 * @param {PropertyIndexedKeyframes} keyframes
 */
function animate(element, keyframes) {
  return element.animate(keyframes, reducedMotion.matches ? 0 : TIMING);
}
