// The course of endings: choosing one, and the card with its aim, idea and verdict.
// A lesson is an ordinary match that starts from its position, so Undo, Hint, reloads and links all work.

import { ask } from "../api.js";
import { button, byId, changeDetector, find, html, setText } from "../dom.js";
import { startMatch } from "../modes/navigation.js";
import { winnerOf } from "../notation.js";
import { session } from "../session.js";
import { load, save } from "../storage.js";
import { COURSE } from "./course.js";

/** @import {Match} from "../modes/match.js" */
/** @import {Position} from "../tree.js" */
/** @import {Analysis, Colour} from "../types.js" */
/** @import {Lesson} from "./course.js" */

/** @typedef {{state: "passed" | "failed" | "open", text: string}} Verdict */

const FULL_STRENGTH = 10;
/** The engine would try until the fifty moves ran out. */
const MOVES_TO_HOLD = 15;
/** Beyond the tables, a search of this size that scores no further from level than this has found no win. */
const [NODES, DRAWISH_CP] = [60_000, 100];

/** @param {Lesson} lesson */
const sideOf = ({ fen }) => /** @type {Colour} */ (fen.includes(" w ") ? "white" : "black");

/** @returns {string[]} The ids of the lessons that have been passed in this browser. */
const passedIds = () => [load("localStorage", "endings") ?? []].flat();

export function mountPractice() {
  /** @param {Lesson} lesson */
  const start = (lesson) => startMatch({ fen: lesson.fen, colour: sideOf(lesson), level: FULL_STRENGTH });
  const choice = find("ending", HTMLSelectElement);
  button("open-puzzles", () => {
    const passed = passedIds();
    choice.replaceChildren(...COURSE.map(({ id, name }, index) => html("option", {}, `${index + 1}. ${name}${passed.includes(id) ? " ✓" : ""}`)));
    choice.selectedIndex = Math.max(COURSE.findIndex(({ id }) => !passed.includes(id)), 0);
  });
  button("practise", () => {
    find("puzzles", HTMLDialogElement).close();
    start(COURSE[choice.selectedIndex]);
  });
  const next = button("next-ending", () => start(COURSE[COURSE.findIndex((lesson) => lesson === lessonOf()) + 1]));

  const request = session.newRequest();
  /** @type {WeakMap<Position, Analysis>} */
  const known = new WeakMap();
  const moved = changeDetector();

  session.subscribe(() => {
    const [lesson, { match }] = [lessonOf(), session];
    const head = lesson && match && !match.outcome && match.head.turn === match.player && match.head.ply > 0 ? match.head : null;
    if (moved(head)) {
      request.cancel();
      if (head && !known.has(head)) request.run((signal) => ask("analyse", { ...head.params, nodes: NODES }, signal), (found) => known.set(head, found));
    }
    byId("lesson").hidden = !lesson;
    if (!lesson || !match) return;
    const { state, text } = match.outcome ? finalVerdict(lesson, match) : verdictOn(lesson, match.head.ply, head && known.get(head));
    if (state === "passed" && !passedIds().includes(lesson.id)) save("localStorage", "endings", [...passedIds(), lesson.id]);
    byId("lesson").dataset.state = state;
    setText(byId("lesson-name"), lesson.name);
    setText(byId("lesson-aim"), lesson.aim === "win" ? "Give mate." : `Hold the draw for ${MOVES_TO_HOLD} moves.`);
    setText(byId("lesson-idea"), lesson.idea);
    setText(byId("lesson-verdict"), text);
    next.hidden = state !== "passed" || lesson === COURSE.at(-1);
  });
}

/** Returns the lesson that is being played, or has just ended. */
function lessonOf() {
  const { match, study } = session;
  if (!match || (study && !match.outcome)) return undefined;
  const { fen, level, elo, variant } = match.terms;
  return COURSE.find((lesson) => lesson.fen === fen && sideOf(lesson) === match.player && Number(level) === FULL_STRENGTH && !elo && !variant);
}

/**
 * @param {Lesson} lesson
 * @param {Match} match
 * @returns {Verdict}
 */
function finalVerdict({ aim }, { outcome, player }) {
  const winner = winnerOf(outcome?.result ?? "");
  if (winner === player) return { state: "passed", text: "Well done: that is mate." };
  if (aim === "win") return { state: "failed", text: "This ending was a win. Undo, or try it again with Rematch." };
  if (outcome?.status === "agreed_draw") return { state: "open", text: "A draw by agreement does not count. Undo to play it out." };
  return winner ? { state: "failed", text: "This ending was a draw. Undo, or try it again with Rematch." } : { state: "passed", text: "Well done: you held the draw." };
}

/**
 * Says only what the tables or a forced mate prove, or else that it is the engine's view.
 * @param {Lesson} lesson
 * @param {number} ply
 * @param {Analysis | null | undefined} analysis
 * @returns {Verdict}
 */
function verdictOn(lesson, ply, analysis) {
  if (!analysis) return { state: "open", text: ply === 0 ? `With best play this is a ${lesson.aim}.` : "" };
  const [side, moves, [line]] = [sideOf(lesson), ply / 2, analysis.lines];
  const sign = side === "white" ? 1 : -1;
  const mate = sign * (analysis.exact?.mate ?? line?.mate ?? 0);
  const lead = sign * (line?.cp ?? 0);
  const winner = analysis.exact && winnerOf(analysis.exact.result);
  // 1 for a win, 0 for a draw and -1 for a loss.
  const proved = analysis.exact ? (winner ? (winner === side ? 1 : -1) : 0) : Math.sign(mate) || null;

  if (lesson.aim === "win") {
    if (proved === 1) return { state: "open", text: mate > 0 ? `Still a win: mate in ${mate} at best.` : "Still a win." };
    if (proved !== null) return { state: "failed", text: "The win has gone. Undo, and try again." };
    return { state: "open", text: lead > DRAWISH_CP ? "The engine still thinks that you are winning." : "The engine no longer sees a win. Play on, or undo." };
  }
  if (proved === -1) return { state: "failed", text: "The draw has gone. Undo, and try again." };
  if (moves < MOVES_TO_HOLD) return { state: "open", text: `${proved === 0 ? "Still a draw after" : "You have played"} ${moves} of ${MOVES_TO_HOLD} moves.` };
  if (proved !== null) return { state: "passed", text: `Well done: you have held out for ${moves} moves.` };
  if (lead >= -DRAWISH_CP) return { state: "passed", text: `Well done: after ${moves} moves the engine finds no win.` };
  return { state: "open", text: "The engine thinks that it is making progress. Play on, or undo." };
}
