// The card that ends a game, and offers another.

import { button, byId, capitalise, setText } from "../dom.js";
import { other, winnerOf } from "../notation.js";

/** @import {Coach} from "../coach/coach.js" */
/** @import {Session} from "../session.js" */
/** @import {Colour, Game} from "../types.js" */

/** @type {Record<string, string | undefined>} A status that is not here is shown by its name. */
const REASONS = {
  resigned: "resignation",
  timeout: "a fallen flag",
  fifty_moves: "the fifty-move rule",
  agreed_draw: "agreement",
};

/**
 * @param {Session} session
 * @param {Coach} coach
 */
export function mountResult(session, coach) {
  button("rematch", () => rematch(session));
  const review = button("review-game", () => coach.askForReview());

  function draw() {
    const { ending, pending, player } = session;
    const card = byId("result");
    card.hidden = !ending?.game_over || pending !== null;
    if (!ending?.game_over) return;
    setText(byId("score"), ending.result.replaceAll("1/2", "½").replace("-", "–"));
    setText(byId("headline"), headlineOf(ending, player));
    setText(byId("reason"), `by ${REASONS[ending.status] ?? ending.status.replaceAll("_", " ")}`);
    review.hidden = coach.review !== null || ending.ply === 0;
    review.classList.toggle("working", coach.awaited.has("review"));
  }

  for (const source of [session, coach]) source.watch(draw);
}

/**
 * @param {Game} game
 * @param {Colour | null} player
 */
function headlineOf(game, player) {
  const winner = winnerOf(game);
  if (!winner) return "Draw";
  return winner === player ? "You win" : `${capitalise(winner)} wins`;
}

/**
 * Starts a game on the same terms with the colours swapped, and in Chess960 from a new start.
 * A set position is tried again from the same side.
 * @param {Session} session
 */
function rematch(session) {
  if (!session.game) return;
  const { variant, level, clock, name, fen, colour } = session.game.state;
  const start = fen && variant !== "chess960" ? { fen, colour } : { colour: session.player && other(session.player) };
  session.open("new", { variant, level, clock, name, ...start });
}
