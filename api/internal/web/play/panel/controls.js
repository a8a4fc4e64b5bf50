// The rows of buttons, and the keys that press them.

import { button, byId, isForAField, setText } from "../dom.js";
import { analyse } from "../modes/navigation.js";
import { prefs } from "../prefs.js";
import { session } from "../session.js";

/** @import {Advice} from "../coach/advice.js" */
/** @import {Match} from "../modes/match.js" */
/** @import {Position} from "../tree.js" */

/** @type {Record<string, string | undefined>} The button that each key presses. */
const SHORTCUTS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", f: "flip" };

/** A second press that comes sooner than this was not an answer to "Sure?". */
const DEBOUNCE_MS = 400;

export function mountBrowsing() {
  const back = [button("first", () => session.browse((at) => at.tree.root)), button("previous", () => session.browse((at) => at.parent))];
  const forward = [button("next", () => session.browse((at) => at.next)), button("last", () => session.browse((at) => at.end))];

  session.subscribe(() => {
    for (const element of back) element.disabled = !session.wanted?.parent;
    for (const element of forward) element.disabled = !session.wanted?.next;
  });

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isForAField(event)) return;
    const id = SHORTCUTS[event.key];
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const side = way && session.wanted && neighbourOf(session.wanted, way);
    if (!id && !side) return;
    event.preventDefault();
    if (id) byId(id).click();
    else session.browse(() => side || null);
  });
}

/**
 * Returns the next of the moves that are tried in one position.
 * @param {Position} position
 * @param {number} way
 */
function neighbourOf(position, way) {
  const moves = position.parent?.children ?? [];
  return moves.length > 1 ? moves.at((moves.indexOf(position) + way) % moves.length) : undefined;
}

/** @param {Advice} advice */
export function mountActions(advice) {
  const undo = button("undo", () => session.match?.undo());
  const redo = button("redo", () => session.match?.redo());
  const hint = button("hint", () => (session.mode?.kind === "puzzle" ? session.mode.hint() : advice.toggle("hint")));
  const threat = button("threat", () => advice.toggle("threat"));
  const evaluate = button("evaluate", () => prefs.choose({ evaluation: !prefs.chosen.evaluation }));
  const engine = button("engine", () => prefs.choose({ engine: !prefs.chosen.engine }));
  const study = button("analyse", analyse);
  const review = button("ask-review", () => session.study?.review.toggle());
  const resume = button("resume", () => session.match && session.begin(session.match, true));
  const resign = twoStepButton("resign", () => session.match?.resign());
  const offerDraw = twoStepButton("draw", () => session.match?.offerDraw());

  session.subscribe(() => {
    const { mode, match, position, busy } = session;
    const playable = session.playersTurn && !busy && position?.moves?.length !== 0;
    const reviewing = session.study?.review;
    const strict = match !== null && !match.casual;
    undo.hidden = strict || (mode?.kind !== "match" && !match?.outcome);
    hint.hidden = threat.hidden = evaluate.hidden = study.hidden = strict && !match.outcome;
    undo.disabled = !match?.canUndo;
    redo.hidden = !match?.canRedo;
    hint.disabled = threat.disabled = !playable;
    show(hint, advice.kind === "hint" || (mode?.kind === "puzzle" && mode.hinted), advice.request.busy);
    show(threat, advice.kind === "threat", advice.request.busy);
    show(evaluate, prefs.chosen.evaluation, false);
    show(engine, prefs.chosen.engine, false);
    study.disabled = !mode || busy;
    offerDraw.disabled = !match?.canAct || busy || match.terms.offered === match.player;
    setText(byId("draw-label"), match ? drawLabelOf(match) : "Draw");
    review.disabled = !mode?.tree.root.next;
    show(review, Boolean(reviewing?.current || reviewing?.request.busy), Boolean(reviewing?.request.busy));
    resume.hidden = !match || match.outcome !== null;
    resign.disabled = !match?.canAct;
  });
}

/** @param {Match} match */
function drawLabelOf({ game, terms, player }) {
  if (game.can_claim) return "Claim draw";
  return terms.offered && terms.offered !== player ? "Accept draw" : "Draw";
}

/**
 * @param {HTMLElement} toggle
 * @param {boolean} pressed
 * @param {boolean} working
 */
function show(toggle, pressed, working) {
  toggle.setAttribute("aria-pressed", String(pressed));
  toggle.classList.toggle("working", pressed && working);
}

/**
 * Returns a button that asks "Sure?" and acts on a second press, unless something else is touched first.
 * @param {string} id
 * @param {() => void} action
 */
function twoStepButton(id, action) {
  let timer = 0;
  const element = button(id, (event) => {
    // A double click may be slow. A double tap is not, but Chromium goes on counting the taps that follow it.
    const double = event.detail > 1 && /** @type {PointerEvent} */ (event).pointerType !== "touch";
    if (element.classList.contains("armed") && !double) {
      withdraw();
      action();
    } else if (!element.classList.contains("asking")) {
      element.classList.add("asking");
      timer = setTimeout(() => element.classList.add("armed"), DEBOUNCE_MS);
    }
  });

  function withdraw() {
    clearTimeout(timer);
    element.classList.remove("asking", "armed");
  }

  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(element) || withdraw());
  }
  return element;
}
