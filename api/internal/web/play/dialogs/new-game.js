// The dialog that starts a game: from the beginning, or from the position on the analysis board.

import { ask } from "../api.js";
import { button, byId, setText } from "../dom.js";
import { ApiRequest } from "../request.js";
import { startMatch, startStudy } from "../modes/navigation.js";
import { addChoices, dialogWithForm, fillForm, readForm, VARIANT_CHOICES } from "./dialog.js";

/** @import {Choices, Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Position} from "../tree.js" */
/** @import {Params} from "../types.js" */

const LEVELS = Array.from({ length: 10 }, (_, index) => String(index + 1));

/**
 * Returns the parameters of /new for the player's choices.
 * @param {Choices} choices
 * @returns {Params}
 */
export function newGameParams({ opponent, strength, level, elo, colour, variant, clock, name, white, black }) {
  if (opponent === "friend") return { level: 0, variant, clock, white, black };
  return { ...(strength === "elo" ? { elo } : { level }), variant, clock, name, colour };
}

/**
 * @param {Session} session
 * @param {Prefs} prefs
 */
export function mountNewGame(session, prefs) {
  /** @type {Position | null} What to play on from. */
  let from = null;
  /** @type {{level: number, elo?: number, description: string}[]} */
  let levels = [];
  const describing = new ApiRequest(showRelevant);
  addChoices("levels", "level", LEVELS.map((level) => [level, level]));
  addChoices("variants", "variant", VARIANT_CHOICES);

  const { dialog, form, open } = dialogWithForm("new-game", {
    opened() {
      from = null;
      fillForm(form, prefs.chosen);
      showRelevant();
      if (levels.length === 0) describing.run((signal) => ask("levels", null, signal), (answer) => (levels = answer.levels));
    },
    submitted() {
      const { colour, ...terms } = readForm(form);
      dialog.close();
      if (terms.opponent === "nobody") {
        startStudy(session, { variant: terms.variant });
        return;
      }
      prefs.choose(from ? terms : { ...terms, colour });
      startMatch(session, { ...newGameParams({ ...prefs.chosen, colour: String(colour) }), ...from?.params });
    },
    closed: () => describing.cancel(),
  });

  const playOn = button("play-on", () => {
    open();
    from = session.position;
    if (from) fillForm(form, { colour: from.turn });
    showRelevant();
  });

  function showRelevant() {
    const { opponent, strength, level } = readForm(form);
    const about = levels.find((entry) => String(entry.level) === level);
    setText(byId("new-game-title"), from ? "Play on from here" : "New game");
    setText(byId("level-description"), about ? `${about.description}${about.elo ? ` Rated about ${about.elo}.` : ""}` : "From beginner to full strength.");
    byId("variants").hidden = byId("nobody").hidden = from !== null;
    byId("against-ai").hidden = byId("own-name").hidden = opponent !== "ai";
    byId("by-level").hidden = strength !== "level";
    byId("by-elo").hidden = strength !== "elo";
    byId("two-names").hidden = opponent !== "friend";
    byId("time-controls").hidden = opponent === "nobody";
  }

  form.addEventListener("change", showRelevant);
  session.subscribe(() => {
    const { match, position } = session;
    playOn.hidden = match !== null && !match.outcome;
    playOn.disabled = position?.moves?.length === 0;
  });
}
