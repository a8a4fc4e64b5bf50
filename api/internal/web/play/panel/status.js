// What the page has to say: the opening, the server's message, and any trouble.

import { button, byId, html, setText } from "../dom.js";

/** @import {Coach} from "../coach/coach.js" */
/** @import {Session} from "../session.js" */
/** @import {Game} from "../types.js" */

/** @type {Record<string, string | undefined>} */
const VARIANTS = { chess960: "Chess960", "three-check": "Three-check" };

/**
 * @param {Session} session
 * @param {Coach} coach
 */
export function mountStatus(session, coach) {
  const retry = button("retry", () => {
    const again = session.trouble?.retry;
    session.clearTrouble();
    again?.();
  });
  /** @type {Session["trouble"]} */
  let shown = null;

  function draw() {
    const { game, trouble } = session;
    setText(byId("eco"), game?.opening?.eco ?? "");
    setText(byId("opening"), game ? titleOf(game) : "No game yet");
    setText(byId("message"), messageOf(session, coach));
    setText(byId("warnings"), (coach.review ?? game)?.warnings?.join(" ") ?? "");
    if (trouble === shown) return;
    shown = trouble;
    byId("trouble").hidden = !trouble;
    retry.hidden = !trouble?.problem.passing;
    setText(byId("trouble-text"), trouble ? trouble.problem.message + (game && !retry.hidden ? " Your game is safe." : "") : "");
    const suggestions = game && trouble ? trouble.problem.suggestions : [];
    byId("suggestions").replaceChildren(...suggestions.map((san) => suggestion(session, san)));
  }

  for (const source of [session, coach]) source.watch(draw);
}

/** @param {Game} game */
function titleOf({ opening, state, ply }) {
  const variant = VARIANTS[String(state.variant)];
  if (variant) return opening ? `${variant}: ${opening.name}` : variant;
  if (opening) return opening.name;
  if (state.fen) return "From a set position";
  return ply ? "Standard chess" : "Starting position";
}

/**
 * @param {Session} session
 * @param {Coach} coach
 */
function messageOf({ game, pending }, coach) {
  if (coach.awaited.has("review")) return "Reviewing the game…";
  if (coach.hint) return `Hint: try ${coach.hint.san}.`;
  if (pending) return `${pending.move.san}…`;
  return game?.message ?? "";
}

/**
 * @param {Session} session
 * @param {string} san
 */
function suggestion(session, san) {
  const element = html("button", { "aria-label": `Play ${san}` }, san);
  element.addEventListener("click", () => session.play(san));
  return element;
}
