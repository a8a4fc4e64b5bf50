// The bar beside the board that shows who stands better.

import { byId, setText } from "../dom.js";
import { winnerOf } from "../notation.js";
import { scoreText } from "./score.js";

/** @import {Coach} from "./coach.js" */
/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */

/**
 * @param {Session} session
 * @param {Coach} coach
 * @param {Prefs} prefs
 */
export function mountEvaluationBar(session, coach, prefs) {
  const bar = byId("evaluation");

  function draw() {
    if (session.pending) return;
    const { share, text } = readingOf(session, coach);
    bar.hidden = !prefs.chosen.evaluation && !coach.review;
    bar.style.setProperty("--share", String(share));
    bar.dataset.ahead = share < 0.5 ? "black" : "white";
    bar.setAttribute("aria-valuenow", String(Math.round(share * 100)));
    bar.setAttribute("aria-valuetext", text || "unknown");
    setText(byId("evaluation-text"), text);
  }

  for (const source of [session, coach, prefs]) source.watch(draw);
}

/**
 * @param {Session} session
 * @param {Coach} coach
 */
function readingOf({ game, ending }, coach) {
  if (game?.game_over && game.ply === ending?.ply) {
    const winner = winnerOf(game);
    return winner ? { share: Number(winner === "white"), text: game.result } : { share: 0.5, text: "½" };
  }
  const score = coach.verdict ?? (coach.prefs.chosen.evaluation ? coach.evaluation : null);
  return score ? { share: score.win_chance, text: scoreText(score) } : { share: 0.5, text: "" };
}
