// The dialog that starts a game.

import { byId } from "../dom.js";
import { COLOURS } from "../notation.js";
import { dialogWithForm, fillForm, readForm } from "./dialog.js";

/** @import {Choices, Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Params} from "../types.js" */

/**
 * Returns the parameters of /new for the player's choices.
 * @param {Choices} choices
 * @returns {Params}
 */
export function newGameParams({ opponent, level, colour, variant, clock, name }) {
  if (opponent === "friend") return { level: 0, variant, clock };
  return { level, variant, clock, name, colour: colour === "random" ? COLOURS[Math.round(Math.random())] : colour };
}

/**
 * @param {Session} session
 * @param {Prefs} prefs
 */
export function mountNewGame(session, prefs) {
  const { dialog, form } = dialogWithForm("new-game", {
    opened() {
      fillForm(form, prefs.chosen);
      showRelevant();
    },
    submitted() {
      prefs.choose(readForm(form));
      dialog.close();
      session.open("new", newGameParams(prefs.chosen));
    },
  });

  function showRelevant() {
    byId("against-ai").hidden = readForm(form).opponent === "friend";
  }

  form.addEventListener("change", showRelevant);
}
