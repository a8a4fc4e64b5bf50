// The bar beside the board that shows who stands better.

import { byId, setText } from "../dom.js";
import { winnerOf } from "../notation.js";
import { session } from "../session.js";
import { scoreText } from "./score.js";

/** @import {Engine} from "./engine.js" */

/** @param {Engine} engine */
export function mountEvaluationBar(engine) {
  const bar = byId("evaluation");

  session.subscribe(() => {
    const evaluation = evaluationOf(engine);
    const { share, text } = evaluation ?? { share: 0.5, text: "" };
    bar.hidden = !engine.showsBar;
    bar.classList.toggle("unknown", !evaluation);
    bar.style.setProperty("--share", String(share));
    bar.dataset.ahead = share < 0.5 ? "black" : "white";
    bar.setAttribute("aria-valuenow", String(Math.round(share * 100)));
    bar.setAttribute("aria-valuetext", text || "unknown");
    setText(byId("evaluation-text"), text);
  });
}

/** @param {Engine} engine */
function evaluationOf(engine) {
  const { study, position } = session;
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
