// Puts the board's parts together, and decides what it shows.

import { kindOf, signOf } from "../coach/score.js";
import { button, byId } from "../dom.js";
import { COLOURS, other, stepOf, VARIANTS, winnerOf } from "../notation.js";
import { drawArrows, Sketch } from "./arrows.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { promotionChooser } from "./promotion.js";

/** @import {Advice} from "../coach/advice.js" */
/** @import {Engine} from "../coach/engine.js" */
/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Arrow, Colour, Piece, Square} from "../types.js" */

/**
 * @param {Session} session
 * @param {Advice} advice
 * @param {Engine} engine
 * @param {Prefs} prefs
 */
export function mountBoard(session, advice, engine, prefs) {
  const board = new Board(byId("board"));
  const pieces = new Pieces(board);
  const hand = new Hand(session);
  const sketch = new Sketch(board);
  const showPromotion = promotionChooser(board, hand);
  listenToPointer(board, pieces, hand);
  listenToKeyboard(board, hand);
  button("flip", () => session.flip());

  function draw() {
    const { placement } = hand;
    const turned = board.face(orientationOf(session, prefs));
    byId("table").dataset.orientation = board.orientation;
    pieces.show(placement);
    if (turned) pieces.reappear();
    board.mark(placement, marksOf(session, hand), badgesOf(session, placement));
    board.element.setAttribute("aria-busy", String(!session.settled));
    drawArrows(board, [...arrowsOf(session, advice, engine), ...sketch.arrows]);
    showPromotion();
  }

  for (const source of [session, hand, sketch]) source.watch(draw);
}

/**
 * Returns the side at the bottom.
 * @param {Session} session
 * @param {Prefs} prefs
 */
export function orientationOf({ mode, match, flipped }, prefs) {
  const fixed = match && !match.player && !prefs.chosen.turnBoard;
  const facing = !mode || fixed ? "white" : mode.facing;
  return flipped ? other(facing) : facing;
}

/**
 * @param {Session} session
 * @param {Hand} hand
 */
function marksOf({ mode, position }, hand) {
  return {
    goal: VARIANTS[String(mode?.tree.start.variant)]?.goals ?? [],
    last: [position?.step?.from, position?.step?.to],
    check: [position && isCheck(position) ? kingOf(position.turn, hand.placement) : null],
    clue: [mode?.kind === "puzzle" ? mode.clue : null],
    selected: [hand.selected],
    target: [...hand.targetsOf(hand.selected).keys()],
    premove: [hand.premove?.from, hand.premove?.to],
    movable: [...hand.movable, mode?.kind === "study" && !mode.drill ? mode.review.better?.from : null],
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
 * @param {Session} session
 * @param {Advice} advice
 * @param {Engine} engine
 * @returns {Arrow[]}
 */
function arrowsOf({ mode }, advice, engine) {
  if (advice.kind || mode?.kind !== "study" || mode.drill) return advice.arrows;
  const { better } = mode.review;
  if (better) return [{ ...better, kind: "best" }];
  const choice = engine.speaking && stepOf(engine.analysis?.lines[0]?.moves[0]);
  return choice ? [{ ...choice, kind: "engine" }] : [];
}

/**
 * Returns the result on the two kings, and the review's verdict on the piece that moved.
 * @param {Session} session
 * @param {Map<Square, Piece>} placement
 */
function badgesOf({ mode, position }, placement) {
  /** @type {Map<Square, string>} */
  const badges = new Map();
  if (mode?.kind !== "study" || mode.drill) return badges;
  if (mode.result && position === mode.last) {
    const winner = winnerOf(mode.result);
    for (const colour of COLOURS) {
      badges.set(kingOf(colour, placement) ?? "", winner ? (colour === winner ? "won" : "lost") : "drawn");
    }
  }
  const verdict = mode.review.verdictOn(position);
  if (verdict && position?.step && signOf(kindOf(verdict))) badges.set(position.step.to, kindOf(verdict));
  return badges;
}
