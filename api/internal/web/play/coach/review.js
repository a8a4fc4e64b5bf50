// The review panel: accuracy, a tally of faults, the graph, and the verdict on the move on show.

import { byId, capitalise, html, setText } from "../dom.js";
import { COLOURS, numberOf, quote } from "../notation.js";
import { Graph } from "./graph.js";
import { FAULTS, scoreText } from "./score.js";

/** @import {Coach} from "./coach.js" */
/** @import {Session} from "../session.js" */
/** @import {Colour, Game, Review, ReviewedMove} from "../types.js" */

/** @type {Record<string, string | undefined>} */
const PHRASES = {
  best: "is the best move",
  good: "is a good move",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
};

/**
 * @param {Session} session
 * @param {Coach} coach
 */
export function mountReview(session, coach) {
  const graph = new Graph(session);
  /** @type {Review | null} */
  let plotted = null;

  function draw() {
    const { review } = coach;
    const { game, ending } = session;
    byId("review").hidden = !review;
    if (!review || !game || !ending) return;
    if (review !== plotted) {
      plotted = review;
      graph.plot(review, ending);
      byId("tallies").replaceChildren(...COLOURS.map((colour) => tally(session, review, ending, colour)));
    }
    graph.pointAt(game.ply, ending);
    showVerdict(coach.verdict, ending);
  }

  for (const source of [session, coach]) source.watch(draw);
}

/**
 * Returns one side's accuracy, and a button for each kind of fault that goes to its next one.
 * @param {Session} session
 * @param {Review} review
 * @param {Game} ending
 * @param {Colour} colour
 */
function tally(session, review, ending, colour) {
  const own = review.moves.filter(({ ply }) => numberOf(ending, ply).colour === colour);
  const counts = [...FAULTS].map(([kind, sign]) => {
    const plies = own.filter(({ judgement }) => judgement === kind).map(({ ply }) => ply);
    const label = `${capitalise(kind)} by ${capitalise(colour)}: ${plies.length}`;
    const count = html("button", { "data-kind": kind, "aria-label": label, title: label }, html("b", {}, sign), String(plies.length));
    count.disabled = plies.length === 0;
    count.addEventListener("click", () => session.goTo(plies.find((ply) => ply > (session.game?.ply ?? 0)) ?? plies[0]));
    return count;
  });
  const side = html("span", { class: "token", "data-piece": `${colour}-king`, role: "img", "aria-label": capitalise(colour) });
  const accuracy = html("strong", {}, own.length ? `${Math.round(review.accuracy[colour])}%` : "–");
  return html("div", { class: "tally" }, html("p", {}, side, accuracy, "accuracy"), ...counts);
}

/**
 * @param {ReviewedMove | undefined} move
 * @param {Game} ending
 */
function showVerdict(move, ending) {
  const best = move?.best?.san;
  const better = best && best !== move.san && !move.comment?.includes(best) ? `Best was ${best}.` : "";
  byId("verdict").dataset.kind = move?.judgement ?? "";
  setText(byId("verdict-move"), move ? `${quote(ending, move.ply)} ${PHRASES[move.judgement] ?? move.judgement}` : "The start");
  setText(byId("verdict-score"), move ? scoreText(move) : "");
  setText(byId("verdict-reason"), move ? `${move.comment ?? ""} ${better}`.trim() : "Step through the game, or press the graph.");
}
