// The card that ends a game, and offers another.

import { button, byId, capitalise, setText } from "../dom.js";
import { startMatch } from "../modes/navigation.js";
import { other, winnerOf, wordsOf } from "../notation.js";

/** @import {Match} from "../modes/match.js" */
/** @import {Study} from "../modes/study.js" */
/** @import {Session} from "../session.js" */

/** @type {Record<string, string | undefined>} A status that is not here is shown by its name. */
const REASONS = {
  resigned: "resignation",
  timeout: "a fallen flag",
  fifty_moves: "the fifty-move rule",
  agreed_draw: "agreement",
  dead_position: "a dead position",
  king_of_the_hill: "reaching the hill",
};

/** @param {Session} session */
export function mountResult(session) {
  const again = button("rematch", () => session.match && startMatch(session, rematchOf(session.match)));
  const review = button("review-game", () => session.study?.review.toggle());

  session.subscribe(() => {
    const { study, match } = session;
    byId("result").hidden = !study?.result;
    if (!study?.result) return;
    const winner = winnerOf(study.result);
    setText(byId("score"), study.result.replaceAll("1/2", "½").replace("-", "–"));
    setText(byId("headline"), !winner ? "Draw" : winner === match?.player ? "You win" : `${capitalise(winner)} wins`);
    setText(byId("reason"), reasonOf(study));
    again.hidden = !match;
    review.hidden = study.review.wanted || !study.tree.root.next;
  });
}

/**
 * A PGN does not say why its game ended, unless the board shows it.
 * @param {Study} study
 */
function reasonOf({ match, tree, result }) {
  const end = match?.outcome ?? tree.root.end.game;
  return end && end.result === result ? `by ${REASONS[end.status] ?? wordsOf(end.status)}` : "";
}

/**
 * Returns the same terms with the colours swapped, and in Chess960 a new start.
 * A set position is tried again from the same side.
 * @param {Match} match
 */
function rematchOf({ game, player }) {
  const { variant, level, elo, clock, name, white, black, fen, colour } = game.state;
  const swapped = { colour: player && other(player), white: black, black: white };
  return { variant, level, elo, clock, name, ...(fen && variant !== "chess960" ? { fen, colour, white, black } : swapped) };
}
