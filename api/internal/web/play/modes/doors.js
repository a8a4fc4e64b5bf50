// The ways into each mode, and from one to another.

import { addressOf, hasBegun } from "../address.js";
import { Clock } from "./clock.js";
import { Match } from "./match.js";
import { Puzzle } from "./puzzle.js";
import { Study } from "./study.js";

/** @import {Session} from "../session.js" */
/** @import {Address, Mode, Params} from "../types.js" */

/** With one of these, a link to a PGN asks to play on from it. */
const TERMS = ["level", "elo", "colour", "color", "move", "clock"];

/**
 * Has a match that ends go to the analysis board, and one that is left note its clock.
 * @param {Session} session
 */
export function mountDoors(session) {
  session.watch(() => {
    const { mode, position } = session;
    if (mode?.kind === "match" && mode.outcome && position) session.begin(Study.of(session, mode, position), false);
  });
  addEventListener("pagehide", () => session.match?.clock?.remember());
}

/**
 * Opens what the address bar names.
 * @param {Session} session
 * @param {Params} usual The game to start if it names nothing.
 */
export async function resume(session, usual) {
  const { query, extras } = addressOf(location.href);
  const times = Clock.recall();
  const address = { query: location.search ? { ...query, ...times } : usual, extras };
  const opened = await session.open((signal) => modeAt(session, address, signal), false);
  if (!opened || !times || !session.match?.clock) return;
  session.match.clock.begun = true;
  session.changed();
}

/**
 * @param {Session} session
 * @param {Address} address
 * @param {AbortSignal} signal
 * @returns {Promise<Mode>}
 */
export async function modeAt(session, { query, extras }, signal) {
  if (query.solution) return Puzzle.open(session, query, signal);
  if ("puzzle" in extras) return Puzzle.open(session, {}, signal);
  if ("pgn" in extras) return (await Study.open(session, { pgn: extras.pgn === "*" ? null : extras.pgn }, signal)).restore(extras);
  if (query.pgn && !TERMS.some((name) => query[name])) return (await Study.open(session, query, signal)).restore({ ply: query.ply });
  const match = await Match.open(session, hasBegun(query) ? "game" : "new", query, signal);
  return match.outcome || "analysis" in extras ? Study.of(session, match, match.head).restore(extras) : match;
}

/**
 * @param {Session} session
 * @param {Params} terms
 */
export const startMatch = (session, terms) => session.open((signal) => Match.open(session, "new", terms, signal));

/**
 * @param {Session} session
 * @param {Params} wish
 */
export const startPuzzle = (session, wish) => session.open((signal) => Puzzle.open(session, wish, signal));

/**
 * @param {Session} session
 * @param {Params} source
 */
export const startStudy = (session, source) => session.open((signal) => Study.open(session, source, signal));

/**
 * Leaves a match, with its clock stopped, or a puzzle, with its solution, for the analysis board.
 * @param {Session} session
 */
export function analyse(session) {
  const { mode, position } = session;
  if (mode?.kind === "match" && position) session.begin(Study.of(session, mode, position), true);
  if (mode?.kind !== "puzzle") return;
  session.open(async (signal) => (await Study.open(session, mode.solution, signal)).restore({ ply: mode.head.ply }));
}
