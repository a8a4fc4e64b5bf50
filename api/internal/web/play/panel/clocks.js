// The clocks, as they count down.

import { byId, changeDetector, setText } from "../dom.js";
import { COLOURS } from "../notation.js";

/** @import {Session} from "../session.js" */

const TICK_MS = 100;
const LOW_MS = 10_000;

/** @param {Session} session */
export function mountClocks(session) {
  let timer = 0;
  const unclaimed = changeDetector();

  function tick() {
    clearTimeout(timer);
    const { match } = session;
    const clock = match?.clock;
    // The AI is charged for its search alone, which only the answer tells.
    const thinker = match?.againstAI && !session.sending.problem ? match.pending?.turn : null;
    for (const colour of COLOURS) {
      const element = byId(`${colour}-clock`);
      element.hidden = !clock;
      if (!clock) continue;
      element.classList.toggle("running", colour === (clock.running ?? thinker));
      element.classList.toggle("low", clock.timeOf(colour) < LOW_MS);
      setText(element, clockText(clock.timeOf(colour)));
    }
    if (!clock?.running) return;
    if (clock.timeOf(clock.running) > 0) timer = setTimeout(tick, TICK_MS);
    else if (!session.busy && unclaimed(match?.game)) match?.claimTimeout();
  }

  session.subscribe(tick);
}

/**
 * Returns "2d 23h", "1:05:00", "3:00", or near the end "0:09.4".
 * @param {number} ms
 */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  const tenths = ms < LOW_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}${tenths}`;
}
