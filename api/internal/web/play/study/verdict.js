// The review's verdict on the move on show, and what can be done about a fault.

import { kindOf, phraseOf, scoreText } from "../coach/score.js";
import { button, byId, capitalise, setText } from "../dom.js";
import { clockText, wordsOf } from "../notation.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {NamedMove, Verdict} from "../types.js" */

/** What the server takes a player's rating to be if the PGN gives none. */
const USUAL_RATING = 1500;

export function mountVerdict() {
  const fault = () => session.study?.review.faultOf(session.position);
  const better = button("play-better", () => playBetter(session.position));
  const refute = button("refute", () => playOut(session.position, fault()?.refutation ?? []));
  button("try-again", () => session.position && session.study?.startRetry(session.position));
  // On a phone these cards are under the board, and each of their buttons acts on it.
  for (const id of ["verdict", "retry-card"]) {
    byId(id).addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && scrollTo({ top: 0 }));
  }

  session.subscribe(() => {
    const { study, position } = session;
    byId("verdict").hidden = !study?.review.report || study.retry !== null || Boolean(position?.branches.length);
    if (!study || !position) return;
    const verdict = study.review.verdictOn(position);
    byId("verdict").dataset.kind = verdict ? kindOf(verdict) : "";
    setText(byId("verdict-move"), verdict ? `${position.numbered} ${phraseOf(verdict)}` : position.parent ? position.numbered : "The start");
    setText(byId("verdict-score"), verdict ? scoreText(verdict) : "");
    setText(byId("verdict-reason"), verdict ? reasonOf(verdict) : position.parent ? "This move came after the review." : "Step through the game, or press the graph.");
    setText(byId("verdict-motifs"), verdict ? themesOf(verdict) : "");
    setText(byId("verdict-context"), verdict ? contextOf(verdict, Number(study.tags[`${capitalise(position.mover)}Elo`]) || USUAL_RATING) : "");
    byId("fault-actions").hidden = !fault();
    setText(better, `Play ${fault()?.best?.san ?? ""}`);
    refute.hidden = !fault()?.refutation?.length;
  });
}

export function mountRetry() {
  const retry = () => session.study?.retry;
  const answer = button("retry-answer", () => playBetter(retry()?.fault));
  const next = button("retry-next", () => {
    const fault = retry()?.next;
    if (fault) session.study?.startRetry(fault);
  });
  button("retry-end", () => session.browse(() => retry()?.fault));

  session.subscribe(() => {
    byId("retry-card").hidden = !retry();
    byId("retry-card").classList.toggle("solved", Boolean(retry()?.solved));
    setText(byId("retry-message"), retry()?.message ?? "");
    answer.hidden = Boolean(retry()?.solved);
    next.hidden = !retry()?.next;
  });
}

/**
 * Plays the move that was better than a fault, with the rest of its line to step through.
 * @param {Position | null | undefined} position
 */
function playBetter(position) {
  const { study } = session;
  const fault = study?.review.faultOf(position ?? null);
  if (!study || !position?.parent || !fault?.best) return;
  const [first] = study.add(position.parent, fault.line ?? [fault.best]);
  study.endRetry();
  session.browse(() => first);
}

/**
 * @param {Position | null} from
 * @param {NamedMove[]} moves
 */
function playOut(from, moves) {
  if (from && session.study) session.playBack(session.study.add(from, moves));
}

/** @param {Verdict} verdict */
function reasonOf({ san, best, comment = "", label }) {
  const better = best && best.san !== san && label !== "book" && !comment.includes(best.san);
  return better ? `${comment} Best was ${best.san}.`.trim() : comment;
}

/**
 * Says how hard the better move was to find, and how long the move took.
 * @param {Verdict} verdict
 * @param {number} rating
 */
function contextOf({ best, best_chance, seconds, clock_ms }, rating) {
  const found = best && best_chance ? `About ${Math.round(100 * best_chance)}% of players rated ${rating} find ${best.san}.` : "";
  if (seconds === undefined) return found;
  const spent = seconds < 60 ? `${Number(seconds.toFixed(seconds < 10 ? 1 : 0))} s` : clockText(1000 * seconds);
  return `${found} Played in ${spent}${clock_ms === undefined ? "" : `, with ${clockText(clock_ms)} left`}.`.trim();
}

/** @param {Verdict} verdict */
function themesOf({ label, motifs = [] }) {
  return [...(label === "miss" ? ["a missed chance"] : []), ...new Set(motifs.map(({ name }) => wordsOf(name)))].join(" · ");
}
