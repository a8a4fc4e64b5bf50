// The rows of buttons, and the keys that press them.

import { button, byId, isForAField } from "../dom.js";

/** @import {Coach} from "../coach/coach.js" */
/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */

/** @type {Record<string, string | undefined>} The button that each key presses. */
const SHORTCUTS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/**
 * @param {Session} session
 * @param {Coach} coach
 * @param {Prefs} prefs
 */
export function mountControls(session, coach, prefs) {
  const back = [button("first", () => session.goTo(0)), button("previous", () => session.step(-1))];
  const forward = [button("next", () => session.step(1)), button("last", () => session.goTo(Infinity))];
  const undo = button("undo", () => session.undo());
  const redo = button("redo", () => session.redo());
  const hint = button("hint", () => coach.askForHint());
  const evaluate = button("evaluate", () => prefs.choose({ evaluation: !prefs.chosen.evaluation }));
  const review = button("ask-review", () => (coach.review ? coach.closeReview() : coach.askForReview()));
  const resign = twoStepButton("resign", () => session.resign());
  const agreeDraw = twoStepButton("draw", () => session.agreeDraw());

  function draw() {
    const { game, ending, pending } = session;
    for (const element of back) element.disabled = !session.canBrowse || !game?.ply;
    for (const element of forward) element.disabled = !session.canBrowse || game?.ply === ending?.ply;
    undo.disabled = !game?.links.undo && !pending;
    redo.disabled = !game?.links.redo || pending !== null;
    hint.disabled = !session.playersTurn || pending !== null;
    hint.classList.toggle("working", coach.awaited.has("hint"));
    evaluate.setAttribute("aria-pressed", String(prefs.chosen.evaluation));
    review.disabled = !ending?.ply;
    review.setAttribute("aria-pressed", String(coach.review !== null));
    review.classList.toggle("working", coach.awaited.has("review"));
    resign.disabled = agreeDraw.disabled = !ending || ending.game_over;
    agreeDraw.hidden = !game || session.player !== null;
  }

  for (const source of [session, coach, prefs]) source.watch(draw);

  addEventListener("keydown", (event) => {
    const id = SHORTCUTS[event.key];
    if (!id || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isForAField(event)) return;
    event.preventDefault();
    byId(id).click();
  });
}

/**
 * Returns a button that asks "Sure?" and acts on a second press, unless something else is touched first.
 * @param {string} id
 * @param {() => void} action
 */
function twoStepButton(id, action) {
  const element = button(id, () => element.classList.toggle("asking") || action());
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(element) || element.classList.remove("asking"));
  }
  return element;
}
