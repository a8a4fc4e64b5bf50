// Clicking and dragging, by mouse, finger or pen.

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Pieces} from "./pieces.js" */
/** @import {Square} from "../types.js" */

/** A press that wanders less than this many pixels is a click. */
const DRAG_THRESHOLD = 4;

/**
 * @typedef {object} Grip
 * @property {PointerEvent} press
 * @property {Square} from
 * @property {HTMLElement} piece
 * @property {boolean} wasSelected A second click puts the piece back.
 * @property {boolean} dragged
 */

/**
 * @param {Board} board
 * @param {Pieces} pieces
 * @param {Hand} hand
 */
export function listenToPointer(board, pieces, hand) {
  /** @type {Grip | null} */
  let grip = null;

  /** @param {Square | null} square */
  function hover(square) {
    board.element.querySelector(".hovered")?.classList.remove("hovered");
    if (square) board.cell(square).classList.add("hovered");
  }

  function letGo() {
    grip?.piece.classList.remove("dragged");
    grip?.piece.style.removeProperty("translate");
    grip = null;
    hover(null);
  }

  board.element.addEventListener("pointerdown", (press) => {
    const from = board.squareUnder(press);
    if (!from || !press.isPrimary || press.button !== 0) return;
    letGo();
    const wasSelected = hand.selected === from;
    const piece = hand.press(from) && pieces.at(from);
    if (!piece) return;
    grip = { press, from, piece, wasSelected, dragged: false };
    board.element.setPointerCapture(press.pointerId);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    const { press, from, piece } = grip;
    // The piece may have been captured, or dropped with the other button, in mid-air.
    if (hand.selected !== from) return letGo();
    grip.dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_THRESHOLD;
    if (!grip.dragged) return;
    const { left, top, width, height } = board.cell(from).getBoundingClientRect();
    piece.classList.add("dragged");
    piece.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - height / 2}px`;
    hover(board.squareUnder(event));
  });

  board.element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== grip?.press.pointerId) return;
    const { from, piece, wasSelected } = grip;
    const to = board.squareUnder(event);
    letGo();
    if (to && to !== from) {
      pieces.carried = piece;
      hand.put(to);
      pieces.carried = null;
    } else if (!to || wasSelected) {
      hand.release();
    }
  });

  board.element.addEventListener("pointercancel", letGo);

  board.element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long touch also asks for the menu, and must not knock the piece out of the hand.
    if (grip?.press.pointerType === "touch") return;
    letGo();
    hand.release();
  });
}
