// Clicking and dragging, by mouse, finger or pen.

/** @import {Board} from "./board.js" */
/** @import {MoveInput} from "./move-input.js" */
/** @import {Pieces} from "./pieces.js" */
/** @import {Square} from "../types.js" */

/** A press that wanders less than this many pixels is a click. */
const DRAG_THRESHOLD = 4;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} press
 * @property {Square} from
 * @property {HTMLElement} piece
 * @property {boolean} wasSelected A second click puts the piece back.
 * @property {boolean} dragged
 */

/**
 * @param {Board} board
 * @param {Pieces} pieces
 * @param {MoveInput} input
 */
export function listenToPointer(board, pieces, input) {
  /** @type {Drag | null} */
  let drag = null;

  /** @param {Square | null} square */
  function hover(square) {
    board.element.querySelector(".hovered")?.classList.remove("hovered");
    if (square) board.cell(square).classList.add("hovered");
  }

  function endDrag() {
    drag?.piece.classList.remove("dragged");
    drag?.piece.style.removeProperty("translate");
    drag = null;
    hover(null);
  }

  board.element.addEventListener("pointerdown", (press) => {
    const from = board.squareUnder(press);
    if (!from || !press.isPrimary || press.button !== 0) return;
    endDrag();
    const wasSelected = input.selected === from;
    const piece = input.press(from) && pieces.at(from);
    if (!piece) return;
    drag = { press, from, piece, wasSelected, dragged: false };
    board.element.setPointerCapture(press.pointerId);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.press.pointerId) return;
    const { press, from, piece } = drag;
    // The piece may have been captured, or dropped with the other button, in mid-air.
    if (input.selected !== from) return endDrag();
    drag.dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_THRESHOLD;
    if (!drag.dragged) return;
    const { left, top, width, height } = board.cell(from).getBoundingClientRect();
    piece.classList.add("dragged");
    piece.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - height / 2}px`;
    hover(board.squareUnder(event));
  });

  board.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.press.pointerId) return;
    const { from, piece, wasSelected } = drag;
    const to = board.squareUnder(event);
    endDrag();
    if (to && to !== from) {
      pieces.dropped = piece;
      input.put(to);
      pieces.dropped = null;
    } else if (!to || wasSelected) {
      input.release();
    }
  });

  board.element.addEventListener("pointercancel", endDrag);

  board.element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long touch also asks for the menu, and must not drop the piece.
    if (drag?.press.pointerType === "touch") return;
    endDrag();
    input.release();
  });
}
