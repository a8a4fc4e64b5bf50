// Puts the board's parts together, and decides what it shows.

import { button, byId } from "../dom.js";
import { COLOURS, other, stepOf, winnerOf } from "../notation.js";
import { drawArrows, Sketch } from "./arrows.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pieces } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { promotionChooser } from "./promotion.js";

/** @import {Coach} from "../coach/coach.js" */
/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Colour, Piece, Square} from "../types.js" */

/**
 * @param {Session} session
 * @param {Coach} coach
 * @param {Prefs} prefs
 */
export function mountBoard(session, coach, prefs) {
  const board = new Board(byId("board"));
  const pieces = new Pieces(board);
  const hand = new Hand(session);
  const sketch = new Sketch(board);
  const showPromotion = promotionChooser(board, hand);
  listenToPointer(board, pieces, hand);
  listenToKeyboard(board, hand);

  /** @type {unknown} The seed of the game that the player has flipped: the next game starts the right way up. */
  let flippedGame = null;
  const isFlipped = () => flippedGame === session.game?.state.seed;
  button("flip", () => {
    flippedGame = isFlipped() ? null : session.game?.state.seed;
    draw();
  });

  function draw() {
    const { placement } = hand;
    const facing = session.player || prefs.chosen.turnBoard ? session.facing : "white";
    const turned = board.face(isFlipped() ? other(facing) : facing);
    byId("table").dataset.orientation = board.orientation;
    pieces.show(placement);
    if (turned) pieces.reappear();
    board.mark(placement, marksOf(session, hand), badgesOf(session, coach, placement));
    board.element.setAttribute("aria-busy", String(session.busy || (session.playersTurn && !session.moves)));
    drawArrows(board, [...coach.arrows, ...sketch.arrows]);
    showPromotion();
  }

  for (const source of [session, coach, prefs, hand, sketch]) source.watch(draw);
}

/**
 * @param {Session} session
 * @param {Hand} hand
 */
function marksOf(session, hand) {
  const last = lastStepOf(session);
  return {
    last: [last?.from, last?.to],
    check: [kingOf(sideInCheck(session), hand.placement)],
    selected: [hand.selected],
    target: [...hand.targetsOf(hand.selected).keys()],
    premove: [hand.premove?.from, hand.premove?.to],
    movable: hand.movable,
  };
}

/** @param {Session} session */
function lastStepOf({ game, pending }) {
  return stepOf(pending?.move ?? game?.reply ?? game?.move ?? game?.history.at(-1));
}

/**
 * The status hides a check once the game has ended in some other way, so the last move is read too.
 * @param {Session} session
 */
function sideInCheck({ game, pending }) {
  if (!game) return null;
  const checks = (/** @type {string} */ san) => /[+#]$/.test(san);
  if (pending) return checks(pending.move.san) ? other(game.turn) : null;
  return ["check", "checkmate"].includes(game.status) || checks(game.history.at(-1)?.san ?? "") ? game.turn : null;
}

/**
 * @param {Colour | null} colour
 * @param {Map<Square, Piece>} placement
 */
function kingOf(colour, placement) {
  return [...placement].find(([, piece]) => piece === `${colour}-king`)?.[0];
}

/**
 * Returns the result on the two kings, and the review's verdict on the piece that moved.
 * @param {Session} session
 * @param {Coach} coach
 * @param {Map<Square, Piece>} placement
 */
function badgesOf(session, coach, placement) {
  /** @type {Map<Square, string>} */
  const badges = new Map();
  const { game, ending } = session;
  if (game?.game_over && game.ply === ending?.ply) {
    const winner = winnerOf(game);
    for (const colour of COLOURS) {
      badges.set(kingOf(colour, placement) ?? "", winner ? (colour === winner ? "won" : "lost") : "drawn");
    }
  }
  const last = lastStepOf(session);
  if (coach.fault && last) badges.set(last.to, coach.fault.judgement);
  return badges;
}
