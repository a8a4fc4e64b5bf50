// The 64 squares: where they are on screen, and how they are marked and named.

import { html } from "../dom.js";
import { FILES } from "../notation.js";

/** @import {Colour, Piece, Square} from "../types.js" */

/** What a screen reader says of each mark. */
const SPOKEN = new Map([
  ["selected", "selected"],
  ["target", "legal move"],
  ["check", "in check"],
  ["last", "last move"],
  ["premove", "next move"],
  ["goal", "hill"],
  ["hinted", "hint"],
]);

export class Board {
  /** @type {Colour} The side at the bottom. */
  orientation = "white";
  /** @type {Map<Square, HTMLElement>} */
  #cells = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    for (let index = 0; index < 64; index++) {
      const [file, rank] = [index % 8, index >> 3];
      const square = FILES[file] + (rank + 1);
      this.#cells.set(square, html("div", {
        role: "gridcell",
        tabindex: square === "e2" ? 0 : -1,
        class: (file + rank) % 2 ? "square light" : "square dark",
        "data-square": square,
        "data-file": FILES[file],
        "data-rank": rank + 1,
      }));
    }
    this.#lay();
  }

  /** @param {Square} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.#cells.get(square));
  }

  /**
   * Returns the square in a column and row, counted from the top left.
   * @param {number} column
   * @param {number} row
   * @returns {Square | null}
   */
  squareIn(column, row) {
    if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return null;
    return this.orientation === "white" ? FILES[column] + (8 - row) : FILES[7 - column] + (row + 1);
  }

  /** @param {Square} square */
  placeOf(square) {
    const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
    return this.orientation === "white" ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
  }

  /** @param {MouseEvent} event */
  squareUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return this.squareIn(Math.floor((8 * (clientX - left)) / width), Math.floor((8 * (clientY - top)) / height));
  }

  /**
   * Turns the board, and reports whether it had to.
   * @param {Colour} orientation
   */
  face(orientation) {
    if (orientation === this.orientation) return false;
    this.orientation = orientation;
    const focused = document.activeElement;
    this.#lay();
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus({ preventScroll: true });
    return true;
  }

  /**
   * @param {Map<Square, Piece>} placement
   * @param {Record<string, (Square | null | undefined)[]>} marks The squares that bear each mark, which becomes a class.
   * @param {Map<Square, string>} badges
   */
  mark(placement, marks, badges) {
    for (const [square, cell] of this.#cells) {
      const words = [square, placement.get(square)?.replace("-", " ") ?? "empty"];
      for (const [mark, squares] of Object.entries(marks)) {
        const spoken = cell.classList.toggle(mark, squares.includes(square)) && SPOKEN.get(mark);
        if (spoken) words.push(spoken);
      }
      cell.classList.toggle("occupied", placement.has(square));
      cell.setAttribute("aria-label", words.join(", "));
      showBadge(cell, badges.get(square));
    }
  }

  /** Orders the page itself, so that screen readers meet the squares as they are seen. */
  #lay() {
    const indexes = [...Array(8).keys()];
    const cellIn = (/** @type {number} */ column, /** @type {number} */ row) => this.cell(this.squareIn(column, row) ?? "");
    this.element.replaceChildren(
      ...indexes.map((row) => html("div", { role: "row" }, ...indexes.map((column) => cellIn(column, row)))),
    );
  }
}

/**
 * @param {HTMLElement} cell
 * @param {string} [kind]
 */
function showBadge(cell, kind) {
  const shown = cell.querySelector(".badge");
  if (shown?.getAttribute("data-kind") === kind) return;
  shown?.remove();
  if (kind) cell.append(html("span", { class: "badge", "data-kind": kind }));
}
