// What the page has to say: the opening, the mode's message, and any trouble.

import { button, byId, changeDetector, newButton, setText } from "../dom.js";
import { messageOf } from "../request.js";
import { VARIANTS, wordsOf } from "../notation.js";
import { session } from "../session.js";

/** @import {Advice} from "../coach/advice.js" */
/** @import {Puzzle} from "../modes/puzzle.js" */

/** @param {Advice} advice */
export function mountStatus(advice) {
  const requests = () => [...session.requests, advice.request, session.study?.retry?.request, session.study?.review.request];
  const retry = button("resend", () => requests().forEach((request) => request?.retryNow()));
  const differs = changeDetector();

  session.subscribe(() => {
    const { mode, game } = session;
    byId("table").dataset.mode = mode?.kind ?? "match";
    setText(byId("eco"), game?.opening?.eco ?? "");
    setText(byId("opening"), titleOf());
    byId("opening").title = titleOf();
    setText(byId("about"), mode?.kind === "puzzle" ? themesOf(mode) : eventOf());
    setText(byId("message"), advice.message || (mode?.message ?? ""));
    setText(byId("ideas"), advice.ideas.map(({ comment }) => comment).join(" "));
    setText(byId("warnings"), mode?.warnings.join(" ") ?? "");

    const problem = requests().find((request) => request?.problem)?.problem ?? null;
    byId("trouble").hidden = !problem;
    byId("trouble").dataset.sort = problem?.kind ?? "";
    retry.hidden = problem?.kind === "refused";
    setText(byId("trouble-text"), problem ? `${messageOf(problem)} ${retry.hidden ? "" : reassuranceOf()}`.trim() : "");
    if (!differs(problem)) return;
    const suggestions = problem && problem === session.sending.problem ? problem.suggestions : [];
    byId("suggestions").replaceChildren(...suggestions.map((san) => newButton({ "aria-label": `Play ${san}` }, () => session.play(san), san)));
    // On a short screen, some of it would be below the edge.
    if (problem && problem === session.sending.problem) byId("status").scrollIntoView({ block: "nearest" });
  });
}

function titleOf() {
  const { mode, game, position, opening } = session;
  if (!mode) return opening.busy ? "Loading the game…" : "No game yet";
  if (mode.kind === "puzzle") return mode.first.rating ? `Puzzle, rated ${mode.first.rating}` : "Puzzle";
  const { variant, fen } = mode.tree.start;
  const rules = variant && (VARIANTS[String(variant)]?.name ?? String(variant));
  if (rules) return game?.opening ? `${rules}: ${game.opening.name}` : rules;
  if (game?.opening) return game.opening.name;
  if (fen) return "From a set position";
  return position?.ply ? "Standard chess" : "Starting position";
}

/** Returns where and when a loaded game was played, or what a game by link rests on. */
function eventOf() {
  const { study, match } = session;
  if (match && !match.casual) return match.game.sealed ? "Sealed by the server" : "By link, on trust";
  const { Event, Site, Date } = study?.tags ?? {};
  return [Event, Site, Date?.replaceAll(".??", "").replaceAll(".", "-")].filter(Boolean).join(" · ");
}

/**
 * The themes would give the answer away, so they wait for it.
 * @param {Puzzle} puzzle
 */
function themesOf({ over, first }) {
  return over && first.all_themes.length > 0 ? `Themes: ${first.all_themes.map(wordsOf).join(", ")}` : "";
}

/** Says what the server's trouble has not cost, and no more than is so. */
function reassuranceOf() {
  const { mode } = session;
  if (mode?.kind !== "match") return "";
  const stopped = mode.casual && mode.clock?.started && !mode.clock.running;
  if (mode.pending) return stopped ? "Your move is kept, and the clocks are stopped." : "Your move is kept.";
  return stopped ? "The clocks are stopped." : "";
}
