// The strips above and below the board: names, captured pieces and checks given.

import { byId, capitalise, changeDetector, html, setText } from "../dom.js";
import { COLOURS, other, placementOf } from "../notation.js";
import { session } from "../session.js";

/** @import {Colour, Game} from "../types.js" */

/** @type {Record<string, number | undefined>} The customary worth of each piece, in pawns. */
const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };

export function mountPlayers() {
  const differs = changeDetector();
  session.subscribe(() => {
    const { mode, position, game } = session;
    if (!mode || !position) return;
    const thinking = mode.kind === "match" && mode.againstAI && mode.pending === position && !session.sending.problem;
    const stale = differs(game);
    for (const colour of COLOURS) {
      byId(colour).classList.toggle("to-move", !position.game?.game_over && colour === position.turn);
      byId(colour).classList.toggle("thinking", thinking && colour === position.turn);
      setText(byId(`${colour}-name`), mode.nameOf(colour));
      if (!game || !stale) continue;
      showCaptures(game, colour);
      showChecks(game, colour);
    }
  });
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
