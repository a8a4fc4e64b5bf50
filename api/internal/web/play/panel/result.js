// The card that ends a game, and offers another.

import { button, byId, capitalise, setText } from "../dom.js";
import { resultText, winnerOf, wordsOf } from "../notation.js";
import { session } from "../session.js";

/** @import {Study} from "../modes/study.js" */

/** @type {Record<string, string | undefined>} A status that is not here is shown by its name. */
const REASONS = {
  resigned: "resignation",
  timeout: "a fallen flag",
  fifty_moves: "the fifty-move rule",
  seventy_five_moves: "the 75-move rule",
  agreed_draw: "agreement",
  dead_position: "a dead position",
  king_of_the_hill: "reaching the hill",
};

export function mountResult() {
  const again = button("rematch", () => session.match?.rematch());
  const review = button("review-game", () => session.study?.review.toggle());

  session.subscribe(() => {
    const { study, match } = session;
    byId("result").hidden = !study?.result;
    if (!study?.result) return;
    const winner = winnerOf(study.result);
    setText(byId("score"), resultText(study.result));
    setText(byId("headline"), !winner ? "Draw" : winner === match?.player ? "You win" : `${capitalise(winner)} wins`);
    setText(byId("reason"), reasonOf(study));
    again.hidden = !match?.canAct;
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
