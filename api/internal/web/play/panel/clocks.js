// The clocks, as they count down.

import { byId, changeDetector, setText } from "../dom.js";
import { clockText, COLOURS, LOW_TIME_MS } from "../notation.js";
import { session } from "../session.js";

const TICK_MS = 100;

export function mountClocks() {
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
      element.classList.toggle("low", clock.timeOf(colour) < LOW_TIME_MS);
      setText(element, clockText(clock.timeOf(colour)));
    }
    if (!clock?.running) return;
    if (clock.timeOf(clock.running) > 0) timer = setTimeout(tick, TICK_MS);
    else if (!session.busy && unclaimed(match?.game)) match?.claimTimeout();
  }

  session.subscribe(tick);
}
