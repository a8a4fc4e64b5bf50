// The moves of the game, each a button that goes there.

import { FAULTS } from "../coach/score.js";
import { byId, html } from "../dom.js";
import { numberOf } from "../notation.js";

/** @import {Coach} from "../coach/coach.js" */
/** @import {Session} from "../session.js" */
/** @import {Game, NamedMove, Review} from "../types.js" */

/**
 * @param {Session} session
 * @param {Coach} coach
 */
export function mountMoveList(session, coach) {
  const list = byId("moves");
  /** @type {unknown[]} What the list was last built from. */
  let built = [];

  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) session.goTo(Number(target.dataset.ply));
  });

  function draw() {
    const { game, ending, pending } = session;
    if (!game || !ending) return;
    const moves = pending ? [...game.history, pending.move] : ending.history;
    const sources = [ending, pending, coach.review];
    if (sources.some((source, index) => source !== built[index])) {
      built = sources;
      list.replaceChildren(...rowsOf(moves, game, pending ? null : coach.review));
    }
    markCurrent(list, pending ? moves.length : game.ply);
  }

  for (const source of [session, coach]) source.watch(draw);
}

/**
 * @param {NamedMove[]} moves
 * @param {Game} game
 * @param {Review | null} review
 */
function rowsOf(moves, game, review) {
  /** @type {HTMLElement[]} */
  const rows = [];
  moves.forEach(({ san }, index) => {
    const { number, colour } = numberOf(game, index + 1);
    if (colour === "white" || index === 0) rows.push(html("li", {}, html("span", {}, String(number))));
    const judgement = review?.moves[index]?.judgement ?? "";
    const sign = FAULTS.get(judgement) ?? "";
    const move = html("button", { class: colour, "data-ply": index + 1, tabindex: -1 }, san + sign);
    if (sign) move.dataset.kind = move.title = judgement;
    rows.at(-1)?.append(move);
  });
  return rows;
}

/**
 * Scrolls only the list: scrollIntoView would also drag a phone's page away from the board.
 * @param {HTMLElement} list
 * @param {number} ply
 */
function markCurrent(list, ply) {
  const [previous, current] = [list.querySelector("[aria-current]"), list.querySelector(`[data-ply="${ply}"]`)];
  if (previous === current) return;
  previous?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  const move = current instanceof HTMLElement ? current : null;
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
}
