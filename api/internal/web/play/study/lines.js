// The engine's lines, and the bar that leads out of a side line.

import { scoreText } from "../coach/score.js";
import { button, byId, changeDetector, html, newButton, setText } from "../dom.js";
import { resultText } from "../notation.js";
import { messageOf } from "../request.js";
import { session } from "../session.js";

/** @import {Engine} from "../coach/engine.js" */
/** @import {Position} from "../tree.js" */
/** @import {Analysis, NamedMove} from "../types.js" */

const MOVES_SHOWN = 10;

/** @param {Engine} engine */
export function mountEngineLines(engine) {
  const deeper = button("deeper", () => engine.deepen());
  const [differs, moved] = [changeDetector(), changeDetector()];
  const list = byId("lines");

  session.subscribe(() => {
    const { position } = session;
    const { analysis, request } = engine;
    byId("analysis").hidden = !engine.showsLines || position?.moves?.length === 0;
    setText(byId("depth"), messageOf(request.problem) || depthOf(analysis));
    byId("analysis").classList.toggle("working", request.busy && !request.problem);
    deeper.hidden = !engine.canDeepen;
    if (!position || !differs(position, analysis)) return;
    const lines = analysis?.lines ?? [];
    if (moved(position)) list.replaceChildren();
    while (list.children.length > lines.length) list.lastChild?.remove();
    lines.forEach((line, rank) => {
      const score = html("b", { "data-side": line.win_chance < 0.5 ? "black" : "white" }, scoreText(line));
      const row = list.children[rank] ?? list.appendChild(html("li", {}, score));
      updateRow(row, score, buttonsOf(position, line.moves.slice(0, MOVES_SHOWN)));
    });
  });
}

/**
 * Keeps the moves that a line still begins with, or each new depth would lose a click in progress.
 * @param {Element} row
 * @param {Element} score
 * @param {Element[]} buttons
 */
function updateRow(row, score, buttons) {
  const [shownScore, ...shown] = row.children;
  if (!score.isEqualNode(shownScore)) shownScore.replaceWith(score);
  let kept = 0;
  while (kept < buttons.length && buttons[kept].isEqualNode(shown[kept] ?? null)) kept++;
  for (const stale of shown.slice(kept)) stale.remove();
  row.append(...buttons.slice(kept));
}

/** @param {Analysis | null} analysis */
function depthOf(analysis) {
  if (!analysis) return "Thinking…";
  return analysis.exact ? `Exact: ${resultText(analysis.exact.result)}` : `Depth ${analysis.depth}`;
}

/**
 * Returns a button for each move of a line, which plays the line that far.
 * @param {Position} from
 * @param {NamedMove[]} moves
 */
function buttonsOf(from, moves) {
  return moves.map(({ san }, index) => {
    const half = from.tree.offset + from.ply + index;
    const number = half % 2 === 0 ? `${half / 2}. ` : index === 0 ? `${(half - 1) / 2}… ` : "";
    const play = () => session.browse(() => session.study?.add(from, moves.slice(0, index + 1)).at(-1));
    return newButton({ tabindex: index === 0 ? 0 : -1 }, play, number + san);
  });
}

export function mountSideLine() {
  // To the game's move that the side line stands in for.
  button("leave-line", () => session.browse((at) => at.branches[0]?.parent?.next ?? at.branches[0]?.parent));
  button("delete-line", () => session.study?.deleteLine());
  const promote = button("promote", () => session.study?.promote());

  session.subscribe(() => {
    const { study, position } = session;
    byId("side-line").hidden = !study || study.retry !== null || !position?.branches.length;
    promote.hidden = !study?.canPromote;
  });
}
