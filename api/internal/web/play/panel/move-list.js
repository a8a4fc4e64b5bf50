// The moves of the game, each a button that goes there, with side lines and comments between the rows.

import { kindOf, signOf } from "../coach/score.js";
import { announce, byId, changeDetector, html, newButton } from "../dom.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */

/** The signs of PGN's commonest glyphs, by number. */
const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!", " □", "", "", " =", "", "", " ∞", " ⩲", " ⩱", " ±", " ∓", " +−", " −+"];

export function mountMoveList() {
  const list = byId("moves");
  const [reshaped, moved] = [changeDetector(), changeDetector()];
  /** @type {Map<Position, HTMLElement>} */
  const buttons = new Map();

  /**
   * @param {Position} position
   * @param {string} text
   */
  function buttonFor(position, text) {
    const verdict = session.study?.review.verdictOn(position);
    const kind = verdict ? kindOf(verdict) : "";
    const signs = signOf(kind) || position.notes.glyphs.map((glyph) => GLYPHS[glyph] ?? "").join("");
    const element = newButton({ class: position.mover, "data-ply": position.ply, tabindex: -1 }, () => session.browse(() => position), text + signs);
    if (signOf(kind)) element.dataset.kind = element.title = kind;
    buttons.set(position, element);
    return element;
  }

  /**
   * @param {Position} first
   * @returns {HTMLElement}
   */
  function sideLine(first) {
    const line = html("div", { class: "line" });
    let interrupted = true;
    for (let at = /** @type {Position | null} */ (first); at; at = at.next) {
      const annotations = annotationsOf(at);
      line.append(...comment(at.notes.before), buttonFor(at, interrupted || at.mover === "white" ? at.numbered : at.move.san), ...annotations);
      interrupted = annotations.length > 0;
    }
    return line;
  }

  /**
   * Returns what follows a move: its comment, the moves tried in its place, and those tried after the last.
   * A match shows only its own moves.
   * @param {Position} position
   */
  function annotationsOf(position) {
    const { parent, next, variations, notes } = position;
    const sideLines = [...(parent?.next === position ? parent.variations : []), ...(next ? [] : variations)];
    return [...comment(notes.after), ...(session.study ? sideLines.map(sideLine) : [])];
  }

  /** @param {Position[]} line */
  function rowsOf(line) {
    /** @type {HTMLElement[]} */
    const rows = [];
    /** @type {HTMLElement | null} The row that has room for Black's move. */
    let row = null;
    for (const at of line) {
      if (at.parent) {
        if (!row || at.mover === "white") rows.push((row = html("li", { class: "row" }, html("span", {}, String(at.number)))));
        row.append(buttonFor(at, at.move.san));
      }
      const annotations = annotationsOf(at);
      if (annotations.length === 0) continue;
      rows.push(html("li", { class: "annotations" }, ...annotations));
      row = null;
    }
    return rows;
  }

  session.subscribe(() => {
    const { position, study } = session;
    if (!position) return;
    const { tree } = position;
    const rebuilt = reshaped(tree, tree.edits, study, study?.review.report);
    if (rebuilt) {
      buttons.clear();
      list.replaceChildren(...rowsOf(tree.line));
    }
    const arrived = moved(position);
    if (arrived && study) announce(position.parent ? position.numbered : "The start");
    if (arrived || rebuilt) markCurrent(list, buttons.get(position));
  });

  new ResizeObserver(() => session.position && markCurrent(list, buttons.get(session.position))).observe(list);
}

/**
 * Returns a comment without the commands in it that are meant for programs, such as [%clk 0:03:00].
 * @param {string} written
 */
function comment(written) {
  const text = written.replace(/\[%[^\]]*\]/g, "").trim();
  return text ? [html("span", { class: "comment" }, text)] : [];
}

/**
 * Scrolls only the list: scrollIntoView would also drag a phone's page away from the board.
 * @param {HTMLElement} list
 * @param {HTMLElement} [move]
 */
function markCurrent(list, move) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move?.setAttribute("aria-current", "step");
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
}
