// The dialog that hands the game over as a link, FEN, PGN, picture or GIF.

import { linkTo, textOf } from "../address.js";
import { askForFile } from "../api.js";
import { orientationOf } from "../board/view.js";
import { button, byId, copyButton, find, html, setText } from "../dom.js";
import { writeGame } from "../pgn.js";
import { prefs } from "../prefs.js";
import { ApiRequest, messageOf } from "../request.js";
import { session } from "../session.js";
import { dialogWithForm } from "./dialog.js";

/** @import {Position} from "../tree.js" */
/** @import {Mode, Params} from "../types.js" */

const PICTURE_SIZE = 960;

export function mountShare() {
  const [link, fen, pgn] = ["link", "fen", "pgn"].map(copyableField);
  const [writing, drawing] = [new ApiRequest(draw), new ApiRequest(draw)];
  const savePGN = button("save-pgn", () => save(new Blob([pgn.value], { type: "application/x-chess-pgn" }), "game.pgn"));

  function draw() {
    setText(byId("share-error"), messageOf(writing.problem ?? drawing.problem));
    savePGN.disabled = find("copy-pgn", HTMLButtonElement).disabled = !pgn.value;
  }

  /**
   * @param {string} id
   * @param {string} route
   * @param {Params} subject
   */
  function offerPicture(id, route, subject) {
    const { light, dark, coordinates, key } = prefs.chosen;
    const params = { ...subject, orientation: orientationOf(), light: light.slice(1), dark: dark.slice(1), coordinates };
    const anchor = find(id, HTMLAnchorElement);
    anchor.href = `${route}?${textOf(params)}`;
    // A link cannot carry a key.
    anchor.onclick = !key ? null : (event) => {
      event.preventDefault();
      drawing.run((signal) => askForFile(route, params, signal), (file) => save(file, route));
    };
  }

  function opened() {
    const { mode, position } = session;
    if (!mode || !position) return;
    link.value = linkTo(mode.address);
    fen.value = position.fen ?? "";
    pgn.value = "";
    const { parent, move } = position;
    const lastMove = parent?.fen ? { variant: mode.tree.start.variant, fen: parent.fen, moves: move.uci ?? move.san } : position.params;
    offerPicture("picture", "board.png", { ...lastMove, size: PICTURE_SIZE });
    offerPicture("gif", "game.gif", animationOf(mode, mode.kind === "study" ? position.end : mode.head));
    writing.run((signal) => mode.pgn(signal), (text) => (pgn.value = text));
  }

  dialogWithForm("share", { opened, closed: () => [writing, drawing].forEach((request) => request.cancel()) });
  session.subscribe(() => (find("open-share", HTMLButtonElement).disabled = !session.mode));
}

/**
 * Returns the game that a GIF shows. It goes as PGN, which holds any name and any way of ending.
 * @param {Mode} mode
 * @param {Position} end
 */
function animationOf(mode, end) {
  const { variant, fen } = mode.tree.start;
  const result = mode.kind === "study" && end === mode.tree.root.end ? mode.result : undefined;
  const tags = { White: mode.givenName("white"), Black: mode.givenName("black"), Result: result, FEN: fen ? String(fen) : "" };
  return { variant, pgn: writeGame(tags, end.path.map(({ move }) => move.san).join(" ")) };
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  html("a", { href: URL.createObjectURL(file), download: name }).click();
}

/** @param {string} name */
function copyableField(name) {
  const field = find(`share-${name}`, HTMLTextAreaElement);
  copyButton(`copy-${name}`, field);
  return field;
}
