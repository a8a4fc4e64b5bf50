// Playing on the board with arrow keys, and with a screen reader's own clicks.

/** @import {Board} from "./board.js" */
/** @import {MoveInput} from "./move-input.js" */
/** @import {Square} from "../types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Board} board
 * @param {MoveInput} input
 */
export function listenToKeyboard(board, input) {
  /** @param {Square} square */
  function choose(square) {
    if (square === input.selected) input.release();
    else input.press(square);
  }

  board.element.addEventListener("keydown", (event) => {
    const square = squareOf(event);
    const direction = DIRECTIONS[event.key];
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) {
      const { column, row } = board.placeOf(square);
      board.cell(board.squareIn(column + direction[0], row + direction[1]) ?? square).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      choose(square);
    } else if (event.key === "Escape") {
      input.release();
    } else {
      return;
    }
    event.preventDefault();
  });

  // Assistive software may click with no pointer event first, and then nothing has handled the press.
  let pointed = false;
  board.element.addEventListener("pointerdown", () => (pointed = true));
  board.element.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (square && !pointed) choose(square);
    pointed = false;
  });

  // The board is one stop for Tab, which returns to the square last visited.
  board.element.addEventListener("focusin", (event) => {
    const square = squareOf(event);
    if (!square) return;
    board.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    board.cell(square).tabIndex = 0;
  });

  // The mouse gives no square the focus, so the arrow keys still browse the game.
  const blur = () => document.activeElement instanceof HTMLElement && document.activeElement.blur();
  board.element.addEventListener("pointerdown", blur, { capture: true });
  board.element.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof HTMLElement ? target.dataset.square : undefined;
}
