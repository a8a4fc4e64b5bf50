// The dialog that hands the game over as a link, FEN, PGN or picture.

import { queryOf } from "../address.js";
import { asProblem, post } from "../api.js";
import { announce, button, byId, find } from "../dom.js";
import { dialogWithForm } from "./dialog.js";

/** @import {Session} from "../session.js" */

/** @param {Session} session */
export function mountShare(session) {
  const [link, fen, pgn] = ["link", "fen", "pgn"].map(copyableField);

  async function opened() {
    const { game, ending } = session;
    if (!game || !ending) return;
    link.value = new URL(queryOf(game.state), location.href).href;
    fen.value = game.fen;
    find("picture", HTMLAnchorElement).href = `board.png${queryOf({ ...game.state, size: 960 })}`;
    pgn.value = byId("share-error").textContent = "";
    // With level=0 the server cannot take this for a request to move; the level is only needed to name the AI.
    const aiToMove = !ending.game_over && session.player !== null && session.player !== ending.turn;
    try {
      pgn.value = await post("game", { ...game.state, ply: null, ...(aiToMove && { level: 0 }), format: "pgn" });
    } catch (error) {
      byId("share-error").textContent = `No PGN: ${asProblem(error).message}`;
    }
  }

  dialogWithForm("share", { opened });
  session.watch(() => (find("open-share", HTMLButtonElement).disabled = !session.game));
}

/** @param {string} name */
function copyableField(name) {
  const field = find(`share-${name}`, HTMLTextAreaElement);
  const copy = button(`copy-${name}`, async () => {
    // Outside HTTPS there is no clipboard API, but the old command still works.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    if (!copied) field.select();
    if (!copied && !document.execCommand("copy")) return;
    copy.focus();
    copy.textContent = "Copied";
    announce("Copied.");
  });
  copy.addEventListener("blur", () => (copy.textContent = "Copy"));
  return field;
}
