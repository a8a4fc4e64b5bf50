// Scores and judgements as players write them.

/** @import {Score, Verdict} from "../types.js" */

/** The judgements that blame a move, with their usual signs. */
export const FAULTS = new Map([
  ["inaccuracy", "?!"],
  ["mistake", "?"],
  ["blunder", "??"],
]);

/** The labels that praise a move, with theirs. */
const PRAISE = new Map([
  ["great", "!"],
  ["brilliant", "!!"],
]);

/** @type {Record<string, string | undefined>} */
const PHRASES = {
  best: "is the best move",
  good: "is a good move",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
  book: "is a book move",
  forced: "is forced",
  great: "is a great move",
  brilliant: "is brilliant",
};

/**
 * Returns the one word that sums a verdict up. No label softens a fault.
 * @param {Verdict} verdict
 */
export const kindOf = ({ judgement, label }) => (label && PHRASES[label] && !FAULTS.has(judgement) ? label : judgement);

/**
 * Returns "??", "!" and so on, or nothing for an ordinary move.
 * @param {string} kind
 */
export const signOf = (kind) => FAULTS.get(kind) ?? PRAISE.get(kind) ?? "";

/** @param {Verdict} verdict */
export const phraseOf = (verdict) => PHRASES[kindOf(verdict)] ?? verdict.judgement;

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
