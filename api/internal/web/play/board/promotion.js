// The chooser that drops from the square where a pawn promotes.

import { capitalise, find, html } from "../dom.js";
import { session } from "../session.js";

/** @import {Board} from "./board.js" */
/** @import {MoveInput} from "./move-input.js" */
/** @import {Move} from "../types.js" */

const ORDER = ["queen", "knight", "rook", "bishop"];

/**
 * Returns the function that brings the chooser up to date.
 * @param {Board} board
 * @param {MoveInput} input
 */
export function promotionChooser(board, input) {
  const dialog = find("promotion", HTMLDialogElement);
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && input.release());
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && input.release());

  /** @param {Move} move */
  function choice(move) {
    const kind = move.promotion ?? "";
    const { column, row } = board.placeOf(move.to);
    const element = html("button", { "data-piece": `${session.position?.turn}-${kind}`, "aria-label": capitalise(kind) });
    element.style.gridArea = `${Math.abs(row - ORDER.indexOf(kind)) + 1} / ${column + 1}`;
    // The tap that opened the chooser ends in a click on the queen, which is no choice.
    let pressed = false;
    element.addEventListener("pointerdown", () => (pressed = true));
    element.addEventListener("click", (event) => (pressed || event.detail === 0) && input.promote(move));
    return element;
  }

  return () => {
    const moves = input.promotions;
    if (!moves) {
      dialog.close();
    } else if (!dialog.open) {
      dialog.replaceChildren(...ORDER.flatMap((kind) => moves.filter((move) => move.promotion === kind)).map(choice));
      dialog.show();
    }
  };
}
