// Picks puzzles that this browser has not been set before, for as long as there are any.

import { load, save } from "../storage.js";
import { Puzzle } from "./puzzle.js";

/**
 * @typedef {object} Round One pass through the puzzles of a theme and a rating, which seeds in a row make.
 * @property {number} seed The next to ask for.
 * @property {number} [first] The puzzle that it began with, and so ends with.
 * @property {boolean} [done]
 */

/** @typedef {{rounds: Record<string, Round>, seen: number[]}} Memory */

const KEY = "puzzles";
const MOST_REMEMBERED = 5000;
/** Rather than ask more often than this for one puzzle, it repeats one. */
const MOST_REQUESTS = 40;
/** The API takes these ratings, and picks within half a step of one. */
const [LOWEST, HIGHEST, STEP] = [600, 2600, 200];

/** @type {Memory} It serves alone where storage is switched off. */
let memory = { rounds: {}, seen: [] };

/**
 * Once all near the rating have been set, it goes on to the ratings beside it.
 * @param {string} theme
 * @param {number} rating
 * @param {AbortSignal} signal
 */
export async function nextPuzzle(theme, rating, signal) {
  const stored = load("localStorage", KEY);
  if (stored?.rounds && Array.isArray(stored.seen)) memory = stored;
  for (let requests = 1; ; requests++) {
    const elo = ratingsAround(rating).find((near) => !memory.rounds[`${theme} ${near}`]?.done);
    if (elo === undefined) {
      for (const near of ratingsAround(rating)) delete memory.rounds[`${theme} ${near}`];
      memory.seen = [];
      continue;
    }
    const round = (memory.rounds[`${theme} ${elo}`] ??= { seed: Math.floor(Math.random() * 2 ** 31) });
    const puzzle = await Puzzle.open({ seed: round.seed, theme, elo }, signal);
    const id = hashOf(puzzle.first.fen);
    const fresh = !memory.seen.includes(id);
    // A warning says that few are near this rating. The round of all ratings will find those.
    const sparse = !fresh && elo !== rating && puzzle.warnings.length > 0;
    Object.assign(round, { seed: round.seed + 1, done: sparse || id === round.first, first: round.first ?? id });
    if (fresh) memory.seen = [...memory.seen.slice(1 - MOST_REMEMBERED), id];
    save("localStorage", KEY, memory);
    if (fresh || requests >= MOST_REQUESTS) return puzzle;
  }
}

/**
 * Returns ratings to ask for, the nearest first, and last null for any.
 * @param {number} rating
 */
function ratingsAround(rating) {
  const ratings = new Set([rating]);
  for (let away = STEP; away < HIGHEST - LOWEST + STEP; away += STEP) ratings.add(Math.max(rating - away, LOWEST)).add(Math.min(rating + away, HIGHEST));
  return [...ratings, null];
}

/** @param {string} text */
const hashOf = (text) => [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 0);
