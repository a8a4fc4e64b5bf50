// A review as a whole: its progress, then each side's accuracy and faults, and the graph.

import { FAULTS, kindOf, signOf } from "../coach/score.js";
import { byId, capitalise, changeDetector, find, html, newButton, setText } from "../dom.js";
import { COLOURS } from "../notation.js";
import { session } from "../session.js";
import { Graph } from "./graph.js";

/** @import {Review} from "../modes/review.js" */
/** @import {Colour, Report} from "../types.js" */

const PHASES = ["opening", "middlegame", "endgame"];

export function mountReport() {
  const graph = new Graph();
  const differs = changeDetector();

  session.subscribe(() => {
    const { study, position } = session;
    const review = study?.review;
    byId("reviewing").hidden = !review?.request.busy;
    find("progress", HTMLProgressElement).value = review?.progress ?? 0;
    byId("review").hidden = !review?.report;
    if (!review?.report || !position) return;
    const { report, line } = review;
    if (differs(report)) {
      graph.plot(report, line);
      byId("accuracies").replaceChildren(...COLOURS.map((colour) => accuracyOf(review, report, colour)));
      setText(byId("review-warnings"), report.warnings?.join(" ") ?? "");
      byId("phases").replaceChildren(...phaseRows(report));
      byId("moments").replaceChildren(...moments(review, report));
    }
    graph.pointAt(position);
  });
}

/**
 * Returns one side's accuracy, and a button for each kind of fault that goes to its next one.
 * @param {Review} review
 * @param {Report} report
 * @param {Colour} colour
 */
function accuracyOf(review, report, colour) {
  const own = review.line.filter((at) => at.parent && at.mover === colour);
  const counts = [...FAULTS].map(([kind, sign]) => {
    const faults = own.filter((at) => review.verdictOn(at)?.judgement === kind);
    const label = `${capitalise(kind)} by ${capitalise(colour)}: ${faults.length}`;
    const next = () => session.browse(({ ply }) => faults.find((fault) => fault.ply > ply) ?? faults[0]);
    const count = newButton({ "data-kind": kind, "aria-label": label, title: label }, next, html("b", {}, sign), String(faults.length));
    count.disabled = faults.length === 0;
    return count;
  });
  const side = html("span", { class: "avatar", "data-piece": `${colour}-king`, role: "img", "aria-label": capitalise(colour) });
  const accuracy = html("strong", {}, percent(own.length ? report.accuracy[colour] : undefined));
  return html("div", { class: "accuracy" }, html("p", {}, side, accuracy, "accuracy"), ...counts);
}

/** @param {number | undefined} accuracy */
const percent = (accuracy) => (accuracy === undefined ? "–" : `${Math.round(accuracy)}%`);

/** @param {Report} report */
function phaseRows({ summary }) {
  return PHASES.flatMap((phase) => {
    const accuracies = COLOURS.map((colour) => summary[colour].accuracy[phase]);
    if (accuracies.every((accuracy) => accuracy === undefined)) return [];
    return html("tr", {}, html("th", { scope: "row" }, capitalise(phase)), ...accuracies.map((accuracy) => html("td", {}, percent(accuracy))));
  });
}

/**
 * Returns a button for each key moment, the most avoidable faults first, and then for each move that earned praise.
 * @param {Review} review
 * @param {Report} report
 */
function moments({ line }, { moves, summary }) {
  const ranked = COLOURS.flatMap((colour) => summary[colour].key_moments.map((ply, rank) => ({ ply, rank })));
  const faults = ranked.sort((a, b) => a.rank - b.rank).map(({ ply }) => moves[ply - 1]);
  const praised = moves.filter((move) => signOf(kindOf(move)) && !FAULTS.has(move.judgement));
  return [...new Set([...faults, ...praised])]
    .map((move) => newButton({ "data-kind": kindOf(move) }, () => session.browse(() => line[move.ply]), line[move.ply].numbered + signOf(kindOf(move))));
}
