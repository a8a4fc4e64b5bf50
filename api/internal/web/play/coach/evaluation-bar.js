// The bar beside the board that shows who stands better.

import { byId, setText } from "../dom.js";
import { winnerOf } from "../notation.js";
import { scoreText } from "./score.js";

/** @import {Session} from "../session.js" */
/** @import {Engine} from "./engine.js" */

/**
 * @param {Session} session
 * @param {Engine} engine
 */
export function mountEvaluationBar(session, engine) {
  const bar = byId("evaluation");

  session.subscribe(() => {
    const reading = readingOf(session, engine);
    const { share, text } = reading ?? { share: 0.5, text: "" };
    bar.hidden = !engine.showsBar;
    bar.classList.toggle("unknown", !reading);
    bar.style.setProperty("--share", String(share));
    bar.dataset.ahead = share < 0.5 ? "black" : "white";
    bar.setAttribute("aria-valuenow", String(Math.round(share * 100)));
    bar.setAttribute("aria-valuetext", text || "unknown");
    setText(byId("evaluation-text"), text);
  });
}

/**
 * @param {Session} session
 * @param {Engine} engine
 */
function readingOf({ study, position }, engine) {
  if (study?.retry) return null;
  const result = position?.result;
  if (result) {
    const winner = winnerOf(result);
    return winner ? { share: Number(winner === "white"), text: result } : { share: 0.5, text: "½" };
  }
  const [analysed, reviewed] = [engine.analysis?.lines[0], study?.review.verdictOn(position)];
  const score = engine.showsLines ? (analysed ?? reviewed) : (reviewed ?? analysed);
  return score ? { share: score.win_chance, text: scoreText(score) } : null;
}
