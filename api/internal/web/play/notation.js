// Reads what the server wrote. Nothing here knows how a piece moves.

/** @import {Colour, Piece, PartialMove, Square, MoveSquares} from "./types.js" */

export const FILES = "abcdefgh";

/** @type {Record<string, string>} */
const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @type {Record<string, {name: string, goals?: Square[]} | undefined>} With the squares that a king wins by reaching. */
export const VARIANTS = {
  standard: { name: "Standard" },
  chess960: { name: "Chess960" },
  "three-check": { name: "Three-check" },
  "king-of-the-hill": { name: "King of the Hill", goals: ["d4", "e4", "d5", "e5"] },
};

/** @type {Colour[]} */
export const COLOURS = ["white", "black"];

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export const other = (colour) => (colour === "white" ? "black" : "white");

/**
 * Returns the pieces of a FEN by square.
 * @param {string} fen
 * @returns {Map<Square, Piece>}
 */
export function placementOf(fen) {
  const placement = new Map();
  const rows = fen.split(" ")[0].split("/");
  rows.forEach((row, index) => {
    const letters = row.replace(/\d/g, (count) => ".".repeat(Number(count)));
    [...letters].forEach((letter, file) => {
      const kind = KINDS[letter.toLowerCase()];
      if (kind) placement.set(FILES[file] + (8 - index), `${letter < "a" ? "white" : "black"}-${kind}`);
    });
  });
  return placement;
}

/**
 * Returns the two squares of a move, or null for a pass.
 * @param {PartialMove | undefined} move
 * @returns {MoveSquares | null}
 */
export function squaresOf(move) {
  if (move?.from && move.to && move.from !== move.to) return { from: move.from, to: move.to };
  const squares = move?.uci?.match(/^([a-h][1-8])([a-h][1-8])/);
  return squares ? { from: squares[1], to: squares[2] } : null;
}

/**
 * Returns who won, or null for a draw or a game that goes on.
 * @param {string} result
 * @returns {Colour | null}
 */
export function winnerOf(result) {
  if (result === "1-0") return "white";
  return result === "0-1" ? "black" : null;
}

/**
 * Returns a result as it is printed: "1–0", "½–½".
 * @param {string} result
 */
export const resultText = (result) => result.replaceAll("1/2", "½").replace("-", "–");

/**
 * Returns one of the API's names as words: "back rank mate".
 * @param {string} name
 */
export const wordsOf = (name) => name.replaceAll("_", " ");

export const LOW_TIME_MS = 10_000;

/**
 * Returns "2d 23h", "1:05:00", "3:00", or near the end "0:09.4".
 * @param {number} ms
 */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  const tenths = ms < LOW_TIME_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}${tenths}`;
}
