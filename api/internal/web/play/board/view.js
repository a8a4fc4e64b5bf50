// Puts the board's parts together, and decides what it shows.

import { kindOf, signOf } from "../coach/score.js";
import { button, byId } from "../dom.js";
import { COLOURS, other, squaresOf, VARIANTS, winnerOf } from "../notation.js";
import { prefs } from "../prefs.js";
import { session } from "../session.js";
import { drawArrows, UserArrows } from "./arrows.js";
import { Board } from "./board.js";
import { MoveInput } from "./move-input.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { promotionChooser } from "./promotion.js";

/** @import {Advice} from "../coach/advice.js" */
/** @import {Engine} from "../coach/engine.js" */
/** @import {Position} from "../tree.js" */
/** @import {Arrow, Colour, Piece, Square} from "../types.js" */

/**
 * @param {Advice} advice
 * @param {Engine} engine
 */
export function mountBoard(advice, engine) {
  const board = new Board(byId("board"));
  const pieces = new Pieces(board);
  const input = new MoveInput();
  const userArrows = new UserArrows(board);
  const showPromotion = promotionChooser(board, input);
  listenToPointer(board, pieces, input);
  listenToKeyboard(board, input);
  button("flip", () => session.flip());

  function draw() {
    const { placement } = input;
    const turned = board.face(orientationOf());
    byId("table").dataset.orientation = board.orientation;
    pieces.show(placement);
    if (turned) pieces.reappear();
    board.mark(placement, marksOf(input), badgesOf(placement));
    board.element.setAttribute("aria-busy", String(!session.settled));
    drawArrows(board, [...arrowsOf(advice, engine), ...userArrows.arrows]);
    showPromotion();
  }

  for (const source of [session, input, userArrows]) source.subscribe(draw);
}

/** Returns the side at the bottom. */
export function orientationOf() {
  const { mode, match, flipped } = session;
  const fixed = match && !match.player && match.casual && !prefs.chosen.turnBoard;
  const orientation = !mode || fixed ? "white" : mode.orientation;
  return flipped ? other(orientation) : orientation;
}

/** @param {MoveInput} input */
function marksOf(input) {
  const { mode, position } = session;
  return {
    goal: VARIANTS[String(mode?.tree.start.variant)]?.goals ?? [],
    last: [position?.squares?.from, position?.squares?.to],
    check: [position && isCheck(position) ? kingOf(position.turn, input.placement) : null],
    hinted: [mode?.kind === "puzzle" ? mode.hintSquare : null],
    selected: [input.selected],
    target: [...input.targetsOf(input.selected).keys()],
    premove: [input.premove?.from, input.premove?.to],
    movable: [...input.movable, mode?.kind === "study" && !mode.retry ? mode.review.better?.from : null],
  };
}

/**
 * The status hides a check once the game has ended in some other way, so the last move is read too.
 * In King of the Hill, a king's move that wins is marked as mate and checks nobody.
 * @param {Position} position
 */
function isCheck({ game, move }) {
  if (game?.status === "king_of_the_hill") return false;
  return ["check", "checkmate"].includes(game?.status ?? "") || /[+#]$/.test(move.san);
}

/**
 * @param {Colour} colour
 * @param {Map<Square, Piece>} placement
 */
function kingOf(colour, placement) {
  return [...placement].find(([, piece]) => piece === `${colour}-king`)?.[0];
}

/**
 * Returns the advice asked for, or else the review's better move, or else the engine's choice.
 * @param {Advice} advice
 * @param {Engine} engine
 * @returns {Arrow[]}
 */
function arrowsOf(advice, engine) {
  const { mode } = session;
  if (advice.kind || mode?.kind !== "study" || mode.retry) return advice.arrows;
  const { better } = mode.review;
  if (better) return [{ ...better, kind: "best" }];
  const choice = engine.showsLines && squaresOf(engine.analysis?.lines[0]?.moves[0]);
  return choice ? [{ ...choice, kind: "engine" }] : [];
}

/**
 * Returns the result on the two kings, and the review's verdict on the piece that moved.
 * @param {Map<Square, Piece>} placement
 */
function badgesOf(placement) {
  const { mode, position } = session;
  /** @type {Map<Square, string>} */
  const badges = new Map();
  if (mode?.kind !== "study" || mode.retry) return badges;
  if (mode.result && position === mode.tree.root.end) {
    const winner = winnerOf(mode.result);
    for (const colour of COLOURS) {
      badges.set(kingOf(colour, placement) ?? "", winner ? (colour === winner ? "won" : "lost") : "drawn");
    }
  }
  const verdict = mode.review.verdictOn(position);
  if (verdict && position?.squares && signOf(kindOf(verdict))) badges.set(position.squares.to, kindOf(verdict));
  return badges;
}
