// Scores and judgements as players write them.

/** @import {Score} from "../types.js" */

/** The judgements that blame a move, with their usual signs. */
export const FAULTS = new Map([
  ["inaccuracy", "?!"],
  ["mistake", "?"],
  ["blunder", "??"],
]);

/**
 * Returns a score as players write it: "+0.3", "−1.2", "#3".
 * @param {Score} score
 */
export function scoreText({ cp = 0, mate }) {
  if (mate !== undefined) return `#${mate || ""}`.replace("-", "−");
  const pawns = (Math.abs(cp) / 100).toFixed(Math.abs(cp) < 995 ? 1 : 0);
  if (Number(pawns) === 0) return pawns;
  return (cp > 0 ? "+" : "−") + pawns;
}
