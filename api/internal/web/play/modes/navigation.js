// The ways into each mode, and from one to another.

import { addressOf, namesAGame } from "../address.js";
import { ask } from "../api.js";
import { session } from "../session.js";
import { load } from "../storage.js";
import { Correspondence } from "./correspondence.js";
import { Match } from "./match.js";
import { Puzzle } from "./puzzle.js";
import { Study } from "./study.js";

/** @import {Address, Mode, Params} from "../types.js" */
/** @import {SavedMatch} from "./match.js" */

/** With one of these, a link to a PGN asks to play on from it. */
const TERMS = ["level", "elo", "colour", "color", "move", "clock"];

/** Has a match that ends go to the analysis board, and tells the session when the browser leaves the page or comes back. */
export function mountNavigation() {
  session.subscribe(() => {
    const { mode, position } = session;
    if (mode?.kind === "match" && mode.outcome && position) session.begin(Study.of(mode, position), false);
  });
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, () => {
      session.away = type === "pagehide";
      session.notify();
    });
  }
}

/**
 * Opens what the address bar names. A match may have gone on since this entry of the history was made, and then its latest is opened.
 * @param {Params} usual The game to start if it names nothing.
 */
export function openAddress(usual) {
  const { query, fragment } = addressOf(location.href);
  const [id, progress, named] = [history.state?.match, history.state?.puzzle, location.search !== ""];
  session.open((signal) => {
    /** @type {SavedMatch | null} */
    const saved = id ? load("sessionStorage", `match.${id}`) : null;
    if (saved) return matchAt({ query: { ...saved.query, ...saved.clock?.times }, fragment }, signal, saved);
    if (progress) return Puzzle.open(query, signal, progress);
    return modeAt({ query: named ? query : usual, fragment }, signal);
  }, false);
}

/**
 * @param {Address} address
 * @param {AbortSignal} signal
 * @returns {Promise<Mode>}
 */
export async function modeAt({ query, fragment }, signal) {
  if (query.solution || "puzzle" in fragment) return Puzzle.open(query.solution || query.token ? query : {}, signal);
  if ("pgn" in fragment) return (await Study.open({ pgn: fragment.pgn === "*" ? null : fragment.pgn }, signal)).restore(fragment);
  if (query.pgn && !TERMS.some((name) => query[name])) return (await Study.open(query, signal)).restore({ ply: query.ply });
  return matchAt({ query, fragment }, signal, { lines: String(fragment.analysis ?? fragment.lines ?? "") });
}

/**
 * @param {Address} address
 * @param {AbortSignal} signal
 * @param {Partial<SavedMatch>} saved
 */
async function matchAt({ query, fragment }, signal, saved) {
  const byLink = await Correspondence.openLink({ query, fragment }, signal, saved);
  const match = byLink ?? (await Match.open(namesAGame(query) ? "game" : "new", query, signal, saved));
  return match.outcome || (match.casual && "analysis" in fragment) ? Study.of(match, match.head).restore(fragment) : match;
}

/** @param {Params} terms */
export const startMatch = (terms) => session.open((signal) => Match.open("new", terms, signal));

/** @param {Params} filter */
export const startPuzzle = (filter) => session.open((signal) => Puzzle.open(filter, signal));

/**
 * Opens an analysis board whose main line the player enters, after an opening if one is named.
 * @param {Params} start A variant, and perhaps an opening.
 */
export function startAnalysis({ variant, opening }) {
  session.open(async (signal) => {
    const moves = opening ? (await ask("new", { opening, level: 0 }, signal)).state.moves : null;
    return (await Study.open({ variant, moves }, signal)).restore({ free: "" });
  });
}

/** Leaves a match, with its clock stopped, or a puzzle for the analysis board. A puzzle first shows its solution. */
export function analyse() {
  const { mode, position } = session;
  if (mode?.kind === "match" && position) session.begin(Study.of(mode, position), true);
  if (mode?.kind !== "puzzle") return;
  if (mode.canHelp) mode.giveUp();
  else session.open(async (signal) => (await Study.open(mode.head.params, signal)).restore({ ply: Math.min(position?.ply ?? 0, mode.head.ply) }));
}
