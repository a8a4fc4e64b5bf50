// What people play in the position on show or, with few men left, what the tables say of each move.

import { ask, pause } from "../api.js";
import { button, byId, capitalise, changeDetector, find, html, newButton, setText } from "../dom.js";
import { other, placementOf } from "../notation.js";
import { prefs } from "../prefs.js";
import { messageOf } from "../request.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Colour} from "../types.js" */

/** @typedef {{white: number, draws: number, black: number}} Counts */
/** @typedef {{category: string, dtz: number | null, dtm: number | null, checkmate: boolean, stalemate: boolean}} Entry */
/** @typedef {{title: string, note: string, rows: {san: string, cells: Element[]}[]}} Listing */

/** No tablebase has more. */
const MAX_MEN = 7;
/** Nothing is asked of a position that only flashes by. */
const DELAY_MS = 120;
/** Where each of the explorer's groups of ratings begins. */
const RATINGS = [1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500];
/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED = 18;

export function mountExplorer() {
  const toggle = button("explore", () => prefs.choose({ explorer: !prefs.chosen.explorer }));
  const rating = find("explorer-rating", HTMLSelectElement);
  rating.append(html("option", { value: RATINGS[0] - 1 }, `Under ${RATINGS[0]}`), ...RATINGS.map((value, index) => {
    return html("option", { value }, index + 1 < RATINGS.length ? `${value}–${RATINGS[index + 1] - 1}` : `${value} and over`);
  }));
  rating.addEventListener("change", () => prefs.choose({ explorerRating: rating.value }));

  const request = session.newRequest();
  /** @type {WeakMap<Position, Map<string, Listing>>} By the choice of rating. */
  const known = new WeakMap();
  const [wantsOther, differs] = [changeDetector(), changeDetector()];

  session.subscribe(() => {
    const { study, position } = session;
    const { explorer, explorerRating } = prefs.chosen;
    // A retried mistake is no test with the answer beside it.
    const at = explorer && study && !study.retry ? position : null;
    const elo = at && isEnding(at) ? "" : explorerRating;
    if (wantsOther(at, elo)) {
      request.cancel();
      if (at && !known.get(at)?.has(elo)) {
        request.run((signal) => listingOf(at, elo, signal), (listing) => known.set(at, (known.get(at) ?? new Map()).set(elo, listing)));
      }
    }
    toggle.setAttribute("aria-pressed", String(explorer));
    byId("explorer").hidden = !at;
    if (!at) return;
    const listing = known.get(at)?.get(elo);
    rating.hidden = isEnding(at);
    rating.value = explorerRating;
    setText(byId("explorer-title"), listing?.title ?? (isEnding(at) ? "Tablebase" : "What people play"));
    setText(byId("explorer-note"), messageOf(request.problem) || (listing?.note ?? ""));
    if (differs(listing)) showRows(listing?.rows ?? []);
  });
}

/** @param {Listing["rows"]} rows */
function showRows(rows) {
  const list = byId("explorer-moves");
  // The keyboard would otherwise lose its place along with the button that it pressed.
  if (list.contains(document.activeElement)) list.focus();
  list.replaceChildren(...rows.map(({ san, cells }) => {
    return html("li", {}, newButton({ "data-san": san }, () => session.play(san), html("b", {}, san), ...cells));
  }));
  list.scrollTop = 0;
}

/** @param {Position} position */
const isEnding = ({ fen = "" }) => placementOf(fen).size <= MAX_MEN;

/**
 * @param {Position} position
 * @param {string} elo
 * @param {AbortSignal} signal
 */
async function listingOf(position, elo, signal) {
  await pause(DELAY_MS);
  const params = { fen: position.fen, variant: position.tree.start.variant };
  if (isEnding(position)) return tablebaseListing(await ask("tablebase", params, signal), position.turn);
  return explorerListing(await ask("explorer", { ...params, elo: elo || undefined }, signal), elo);
}

/** @param {Counts} counts */
const gamesOf = ({ white, draws, black }) => white + draws + black;

/**
 * @param {Counts & {moves: (Counts & {san: string})[]}} answer
 * @param {string} elo
 * @returns {Listing}
 */
function explorerListing(answer, elo) {
  const total = gamesOf(answer);
  const rows = answer.moves.map((move) => {
    const [games, share] = [gamesOf(move), Math.round((100 * gamesOf(move)) / total)];
    const parts = /** @type {const} */ (["white", "draws", "black"]).map((side) => ({ side, percent: Math.round((100 * move[side]) / games) }));
    const bar = html("span", { class: "results", "aria-hidden": "true" }, ...parts.map(({ side, percent }) => {
      const part = html("i", { "data-side": side }, percent >= LEAST_LABELLED ? `${percent}%` : "");
      part.style.flexGrow = String(move[side]);
      return part;
    }));
    const count = new Intl.NumberFormat("en", { notation: "compact" }).format(games);
    const spoken = html("span", { class: "visually-hidden" }, `games. White wins ${parts[0].percent}%, ${parts[1].percent}% are drawn, Black wins ${parts[2].percent}%.`);
    return { san: move.san, cells: [html("span", {}, share > 0 ? `${share}%` : "<1%"), html("span", {}, count), bar, spoken] };
  });
  const note = rows.length > 0 ? "" : `Too few games${elo ? " at this rating" : ""} go on from here.`;
  return { title: total > 0 ? `Played in ${total.toLocaleString("en-GB")} ${total === 1 ? "game" : "games"}` : "What people play", note, rows };
}

/**
 * @param {Entry & {moves: (Entry & {san: string})[]}} answer
 * @param {Colour} turn
 * @returns {Listing}
 */
function tablebaseListing(answer, turn) {
  const rows = answer.moves.filter(({ category }) => category !== "unknown").map((move) => {
    // A mate is counted from the position on show, as the engine's lines count it.
    const { side, text } = resultOf({ ...move, dtm: move.dtm && Math.abs(move.dtm) + 1 }, other(turn));
    return { san: move.san, cells: [html("i", { "data-side": side }, text)] };
  });
  if (answer.category === "unknown") return { title: "Tablebase", note: "This server has no table for this position.", rows };
  return { title: `Tablebase: ${resultOf(answer, turn).text}`, note: "", rows };
}

/**
 * @param {Entry} entry
 * @param {Colour} turn The side that it speaks for.
 */
function resultOf({ category, dtz, dtm, checkmate, stalemate }, turn) {
  if (category === "draw") return { side: "draws", text: stalemate ? "Stalemate" : "Draw" };
  if (category !== "win" && category !== "loss") return { side: "draws", text: "Draw by the fifty-move rule" };
  const side = category === "win" ? turn : other(turn);
  if (checkmate) return { side, text: "Checkmate" };
  if (dtm) return { side, text: `${capitalise(side)} mates in ${Math.ceil(Math.abs(dtm) / 2)}` };
  return { side, text: `${capitalise(side)} wins${dtz ? ` (DTZ ${Math.abs(dtz)})` : ""}` };
}
