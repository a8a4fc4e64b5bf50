// The strips above and below the board: names, captured pieces and checks given.

import { byId, capitalise, html, setText } from "../dom.js";
import { COLOURS, other, placementOf } from "../notation.js";

/** @import {Session} from "../session.js" */
/** @import {Colour, Game} from "../types.js" */

/** @type {Record<string, number | undefined>} The customary worth of each piece, in pawns. */
const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };

/** @param {Session} session */
export function mountPlayers(session) {
  session.watch(() => {
    const { game, pending, player } = session;
    if (!game) return;
    const toMove = pending ? other(game.turn) : game.turn;
    for (const colour of COLOURS) {
      byId(colour).classList.toggle("to-move", !game.game_over && colour === toMove);
      byId(colour).classList.toggle("thinking", pending !== null && colour === toMove && player !== null);
      setText(byId(`${colour}-name`), nameOf(game, colour, player));
      showCaptures(game, colour);
      showChecks(game, colour);
    }
  });
}

/**
 * @param {Game} game
 * @param {Colour} colour
 * @param {Colour | null} player
 */
function nameOf({ state }, colour, player) {
  if (player) return colour === player ? String(state.name ?? "You") : `DChess, level ${state.level}`;
  return String((state.colour === colour && state.name) || capitalise(colour));
}

/**
 * @param {Game} game
 * @param {Colour} colour
 */
function showCaptures(game, colour) {
  const kinds = Object.keys(WORTH);
  const taken = [...game.captures[colour]].sort((a, b) => kinds.indexOf(a) - kinds.indexOf(b));
  const lead = leadOf(game, colour);
  const element = byId(`${colour}-captures`);
  element.setAttribute("aria-label", `${capitalise(colour)} has taken ${taken.join(", ") || "nothing"}`);
  element.replaceChildren(
    ...taken.map((kind, index) => html("i", { "data-piece": `${other(colour)}-${kind}`, class: kind === taken[index - 1] ? "again" : "" })),
    html("span", {}, lead > 0 ? `+${lead}` : ""),
  );
}

/**
 * Counts the pieces on the board, not those taken, so that promotions count.
 * @param {Game} game
 * @param {Colour} colour
 */
function leadOf(game, colour) {
  let lead = 0;
  for (const piece of placementOf(game.fen).values()) {
    const [owner, kind] = piece.split("-");
    lead += (owner === colour ? 1 : -1) * (WORTH[kind] ?? 0);
  }
  return lead;
}

/**
 * @param {Game} game
 * @param {Colour} colour
 */
function showChecks({ checks }, colour) {
  const element = byId(`${colour}-checks`);
  element.hidden = !checks;
  if (!checks) return;
  element.title = `Checks given by ${capitalise(colour)}: ${checks[colour]}`;
  [...element.children].forEach((pip, index) => pip.classList.toggle("given", index < checks[colour]));
}
