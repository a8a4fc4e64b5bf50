// The clocks. They only count down from the server's last word: it alone calls a flag.

import { byId, setText } from "../dom.js";
import { COLOURS, other } from "../notation.js";

/** @import {Session} from "../session.js" */
/** @import {Colour} from "../types.js" */

const TICK_MS = 100;
const LOW_MS = 10_000;

/** @param {Session} session */
export function mountClocks(session) {
  let timer = 0;
  const free = () => !session.busy && !session.trouble?.problem.passing;

  function tick() {
    clearTimeout(timer);
    const running = runningSide(session);
    if (running) timer = setTimeout(tick, TICK_MS);
    for (const colour of COLOURS) {
      const element = byId(`${colour}-clock`);
      const left = timeLeft(session, colour);
      element.hidden = left === null;
      element.classList.toggle("running", colour === running);
      element.classList.toggle("low", left !== null && left < LOW_MS);
      setText(element, clockText(left ?? 0));
    }
    if (running && free() && timeLeft(session, running) === 0) session.refresh();
  }

  session.watch(tick);

  // The page's own timer may have stood still while the device slept.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && runningSide(session) && free()) session.refresh();
  });
}

/**
 * Returns whose clock ran when the server last answered. The AI's runs only during a request.
 * @param {Session} session
 */
function thinker({ game, player }) {
  return game?.state.clock_at && !game.game_over ? (player ?? game.turn) : null;
}

/** @param {Session} session */
function runningSide(session) {
  const side = thinker(session);
  return side && session.pending ? other(side) : side;
}

/**
 * Uses the time since the answer came, as this device's date may differ from the server's.
 * @param {Session} session
 * @param {Colour} colour
 */
function timeLeft(session, colour) {
  const { game, pending, receivedAt } = session;
  if (!game?.clock) return null;
  const now = performance.now();
  const movedAt = pending?.at ?? now;
  const side = thinker(session);
  const spent = side === colour ? movedAt - receivedAt : now - movedAt;
  return Math.max(0, game.clock[`${colour}_ms`] - (side ? spent : 0));
}

/**
 * Returns "1:05:00", "3:00", or near the end "0:09.4".
 * @param {number} ms
 */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  const tenths = ms < LOW_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}${tenths}`;
}
