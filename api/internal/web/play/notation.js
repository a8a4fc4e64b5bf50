// Reads what the server wrote. Nothing here knows how a piece moves.

/** @import {Colour, Game, NamedMove, Piece, Square, Step} from "./types.js" */

export const FILES = "abcdefgh";

/** @type {Record<string, string>} */
const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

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
 * @param {NamedMove & Partial<Step> | undefined} move
 * @returns {Step | null}
 */
export function stepOf(move) {
  if (move?.from && move.to && move.from !== move.to) return { from: move.from, to: move.to };
  const squares = move?.uci.match(/^([a-h][1-8])([a-h][1-8])/);
  return squares ? { from: squares[1], to: squares[2] } : null;
}

/**
 * Returns the number and side of one of a game's moves. A game need not start at move 1, or with White.
 * @param {Game} game
 * @param {number} ply From 1.
 * @returns {{number: number, colour: Colour}}
 */
export function numberOf(game, ply) {
  const next = 2 * Number(game.fen.split(" ").at(-1)) + COLOURS.indexOf(game.turn);
  const index = next - (game.ply + 1 - ply);
  return { number: Math.floor(index / 2), colour: COLOURS[index % 2] };
}

/**
 * Returns a move as it is quoted: "12. Nf3" or "12… Nf6".
 * @param {Game} game
 * @param {number} ply
 */
export function quote(game, ply) {
  const { number, colour } = numberOf(game, ply);
  return `${number}${colour === "white" ? "." : "…"} ${game.history[ply - 1].san}`;
}

/**
 * Returns what tells one run of moves from another.
 * @param {Game} game
 */
export const lineOf = ({ state }) => [state.variant, state.fen, state.moves].join("|");

/**
 * Returns the line, and any end to it that was not made on the board.
 * @param {Game} game
 */
export const storyOf = (game) => [lineOf(game), game.state.resign, game.state.draw, game.status === "timeout"].join("|");

/**
 * Returns who won, or null for a draw or a game that goes on.
 * @param {Game} game
 * @returns {Colour | null}
 */
export function winnerOf(game) {
  if (game.result === "1-0") return "white";
  return game.result === "0-1" ? "black" : null;
}
