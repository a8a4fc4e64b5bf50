// The ways into each mode, and from one to another.

import { addressOf, namesAGame } from "../address.js";
import { ask } from "../api.js";
import { load } from "../storage.js";
import { Correspondence } from "./correspondence.js";
import { Match } from "./match.js";
import { Puzzle } from "./puzzle.js";
import { Study } from "./study.js";

/** @import {Session} from "../session.js" */
/** @import {Address, Mode, Params} from "../types.js" */
/** @import {SavedMatch} from "./match.js" */

/** With one of these, a link to a PGN asks to play on from it. */
const TERMS = ["level", "elo", "colour", "color", "move", "clock"];

/**
 * Has a match that ends go to the analysis board, and tells the session when the browser leaves the page or comes back.
 * @param {Session} session
 */
export function mountNavigation(session) {
  session.subscribe(() => {
    const { mode, position } = session;
    if (mode?.kind === "match" && mode.outcome && position) session.begin(Study.of(session, mode, position), false);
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
 * @param {Session} session
 * @param {Params} usual The game to start if it names nothing.
 */
export function openAddress(session, usual) {
  const { query, extras } = addressOf(location.href);
  const [id, progress, named] = [history.state?.match, history.state?.puzzle, location.search !== ""];
  session.open((signal) => {
    /** @type {SavedMatch | null} */
    const saved = id ? load("sessionStorage", `match.${id}`) : null;
    if (saved) return matchAt(session, { query: { ...saved.query, ...saved.clock?.times }, extras }, signal, saved);
    if (progress) return Puzzle.open(session, query, signal, progress);
    return modeAt(session, { query: named ? query : usual, extras }, signal);
  }, false);
}

/**
 * @param {Session} session
 * @param {Address} address
 * @param {AbortSignal} signal
 * @returns {Promise<Mode>}
 */
export async function modeAt(session, { query, extras }, signal) {
  if (query.solution || "puzzle" in extras) return Puzzle.open(session, query.solution || query.token ? query : {}, signal);
  if ("pgn" in extras) return (await Study.open(session, { pgn: extras.pgn === "*" ? null : extras.pgn }, signal)).restore(extras);
  if (query.pgn && !TERMS.some((name) => query[name])) return (await Study.open(session, query, signal)).restore({ ply: query.ply });
  return matchAt(session, { query, extras }, signal, { lines: String(extras.analysis ?? extras.lines ?? "") });
}

/**
 * @param {Session} session
 * @param {Address} address
 * @param {AbortSignal} signal
 * @param {Partial<SavedMatch>} saved
 */
async function matchAt(session, { query, extras }, signal, saved) {
  const byLink = await Correspondence.openLink(session, { query, extras }, signal, saved);
  const match = byLink ?? (await Match.open(session, namesAGame(query) ? "game" : "new", query, signal, saved));
  return match.outcome || (match.casual && "analysis" in extras) ? Study.of(session, match, match.head).restore(extras) : match;
}

/**
 * @param {Session} session
 * @param {Params} terms
 */
export const startMatch = (session, terms) => session.open((signal) => Match.open(session, "new", terms, signal));

/**
 * @param {Session} session
 * @param {Params} filter
 */
export const startPuzzle = (session, filter) => session.open((signal) => Puzzle.open(session, filter, signal));

/**
 * Opens an analysis board whose main line the player enters, after an opening if one is named.
 * @param {Session} session
 * @param {Params} start A variant, and perhaps an opening.
 */
export function startAnalysis(session, { variant, opening }) {
  session.open(async (signal) => {
    const moves = opening ? (await ask("new", { opening, level: 0 }, signal)).state.moves : null;
    return (await Study.open(session, { variant, moves }, signal)).restore({ free: "" });
  });
}

/**
 * Leaves a match, with its clock stopped, or a puzzle for the analysis board. A puzzle first shows its solution.
 * @param {Session} session
 */
export function analyse(session) {
  const { mode, position } = session;
  if (mode?.kind === "match" && position) session.begin(Study.of(session, mode, position), true);
  if (mode?.kind !== "puzzle") return;
  if (mode.canHelp) mode.giveUp();
  else session.open(async (signal) => (await Study.open(session, mode.head.params, signal)).restore({ ply: Math.min(position?.ply ?? 0, mode.head.ply) }));
}
