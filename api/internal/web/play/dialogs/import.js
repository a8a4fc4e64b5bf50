// Tells a link, a FEN and a PGN apart by their looks. The server does the reading.

import { addressOf, namesAGame } from "../address.js";
import { ask, Problem } from "../api.js";
import { modeAt } from "../modes/navigation.js";
import { Puzzle } from "../modes/puzzle.js";
import { Study } from "../modes/study.js";

/** @import {Address, Mode, Params, Tags} from "../types.js" */

/** @typedef {{game: number, tags?: Tags, plies?: number, opening?: {name: string}, error?: {detail: string}}} Listed */
/** @typedef {{games: Listed[], source: Params}} Listing A file of several games. */

/** Any server's link to a route that takes a game, with or without its beginning. */
const OUR_LINK = /^(?:[^\s?#]*\/)?(play|new|game|game\.gif|moves|analy[sz]e|explain|review|puzzle|board\.(?:svg|png))\/?([?#].*)$/s;
const PLAYING_ROUTES = ["play", "new", "game"];
const ANY_LINK = /^(?:https?:\/\/\S+|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?[/?]\S*)$/i;
const FEN = /^\W*\w+\/\w+\/\w+\//;
const BITBOARD = /^[\da-f]+(?:-[\da-z]+){11,}$/i;

/** The server refuses more than a mebibyte, and says so. Reading much more would only hang the page. */
const LONGEST_FILE = 2 << 20;

/**
 * @param {string} pasted
 * @param {string} variant
 * @param {AbortSignal} signal
 * @returns {Promise<Mode | Listing>}
 */
export async function read(pasted, variant, signal) {
  const text = pasted.trim();
  if (!text) throw new Problem("There is nothing to load. Paste a FEN, a PGN or a DChess link, or open a file.", "refused");
  const [, route, rest = "?"] = OUR_LINK.exec(text) ?? [];
  const address = addressOf(rest);
  if (namesAGame(address.query) || "pgn" in address.fragment) return readLink(route, address, signal);
  if (ANY_LINK.test(text)) {
    throw new Problem("That link holds no DChess game, and the board cannot fetch from other sites. Copy the game’s PGN there, and paste that.", "refused");
  }
  if (FEN.test(text)) return readFEN(text, variant, signal);
  if (BITBOARD.test(text)) return Study.open({ bitboard: text, variant }, signal);

  const source = { pgn: text, variant };
  const { games } = await ask("games", source, signal);
  if (games.length > 1) return { games, source };
  const study = await Study.open(source, signal);
  if (!study.tree.root.next && !study.tree.start.fen) throw new Problem("That text has no moves and no position, so there is no game to load.", "refused");
  return study;
}

/**
 * @param {string} route
 * @param {Address} address
 * @param {AbortSignal} signal
 */
function readLink(route, address, signal) {
  if (PLAYING_ROUTES.includes(route)) return modeAt(address, signal);
  if (route === "puzzle") return Puzzle.open(address.query, signal);
  if (address.query.token) return modeAt({ query: { token: address.query.token }, fragment: {} }, signal);
  const { variant, fen, bitboard, pgn, game, moves, white, black } = address.query;
  return Study.open({ variant, fen, bitboard, pgn, game, moves, white, black }, signal);
}

/**
 * A FEN does not say that it is Chess960, but its castling rights may make sense in no other way.
 * @param {string} fen
 * @param {string} variant
 * @param {AbortSignal} signal
 */
async function readFEN(fen, variant, signal) {
  const study = await Study.open({ fen, variant }, signal);
  if (variant || study.tree.start.variant || study.warnings.length === 0) return study;
  const shuffled = await Study.open({ fen, variant: "chess960" }, signal);
  if (shuffled.warnings.length > 0) return study;
  return Object.assign(shuffled, { warnings: ["Read as Chess960, as its castling rights fit only that."] });
}

/**
 * Reads a file in any of the encodings that PGN comes in.
 * @param {File} file
 */
export async function textOfFile(file) {
  const bytes = new Uint8Array(await file.slice(0, LONGEST_FILE).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
