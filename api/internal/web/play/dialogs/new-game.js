// The dialog that starts a game: from the beginning, or from the position on the analysis board.

import { ask } from "../api.js";
import { button, byId, setText } from "../dom.js";
import { Correspondence } from "../modes/correspondence.js";
import { startMatch, startAnalysis } from "../modes/navigation.js";
import { COLOURS, other } from "../notation.js";
import { prefs } from "../prefs.js";
import { ApiRequest } from "../request.js";
import { session } from "../session.js";
import { addChoices, dialogWithForm, fillForm, readForm, VARIANT_CHOICES } from "./dialog.js";
import { mountOpeningField } from "./opening-field.js";

/** @import {Choices} from "../prefs.js" */
/** @import {Position} from "../tree.js" */
/** @import {Params} from "../types.js" */

const LEVELS = Array.from({ length: 10 }, (_, index) => String(index + 1));

/**
 * Returns the parameters of /new for the player's choices.
 * @param {Choices} choices
 * @returns {Params}
 */
export function newGameParams(choices) {
  const { opponent, strength, level, elo, colour, name, white, black } = choices;
  const terms = { ...rulesOf(choices), clock: choices.clock === "other" ? withMinutes(choices.otherClock) : choices.clock };
  if (opponent === "friend") return { ...terms, level: 0, white, black };
  return { ...terms, ...(strength === "elo" ? { elo } : { level }), name, colour };
}

/**
 * Returns those for a game by link. A random side is drawn here, as the names depend on it.
 * @param {Choices} choices
 * @returns {Params}
 */
function correspondenceParams(choices) {
  const colour = COLOURS.find((side) => side === choices.colour) ?? COLOURS[Math.round(Math.random())];
  return { ...rulesOf(choices), level: 0, clock: choices.days, colour, [colour]: choices.name, [other(colour)]: choices.friend };
}

/**
 * The dialog counts in minutes, as players do, but to the API a bare number is seconds.
 * @param {string} control
 */
const withMinutes = (control) => control.trim().replace(/(?<=^|[:/])[\d.]+(?=\s*(?:$|[+:]|d\d))/g, "$&m");

/** @param {Choices} choices */
const rulesOf = ({ variant, claimDraws }) => ({ variant, auto_draw: claimDraws ? false : null });

export function mountNewGame() {
  /** @type {Position | null} What to play on from. */
  let from = null;
  /** @type {{level: number, elo?: number, description: string}[]} */
  let levels = [];
  const describing = new ApiRequest(showRelevant);
  const clearOpening = mountOpeningField();
  addChoices("levels", "level", LEVELS.map((level) => [level, level]));
  addChoices("variants", "variant", VARIANT_CHOICES);

  const { dialog, form, open } = dialogWithForm("new-game", {
    opened() {
      from = null;
      clearOpening();
      fillForm(form, prefs.chosen);
      showRelevant();
      if (levels.length === 0) describing.run((signal) => ask("levels", null, signal), (answer) => (levels = answer.levels));
    },
    async submitted() {
      const { colour, opening, ...terms } = readForm(form);
      dialog.close();
      if (terms.opponent === "nobody") {
        startAnalysis({ variant: terms.variant, opening });
        return;
      }
      prefs.choose(from ? terms : { ...terms, colour });
      const choices = { ...prefs.chosen, colour: String(colour) };
      const { variant, fen, moves } = from?.params ?? {};
      if (choices.opponent === "link") {
        // A seal vouches only for moves that the server saw played.
        const params = { ...correspondenceParams(choices), ...(from && { variant, fen: from.fen }) };
        await session.open((signal) => Correspondence.start(params, signal));
      } else {
        await startMatch({ ...newGameParams(choices), opening, ...(from && { variant, fen, moves }) });
      }
      // Or the next visit would start with the same refusal.
      if (session.opening.problem?.field === "clock") prefs.choose({ clock: "" });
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
    const { opponent, strength, level, clock, variant } = readForm(form);
    const about = levels.find((entry) => String(entry.level) === level);
    setText(byId("new-game-title"), from ? "Play on from here" : "New game");
    setText(byId("level-description"), about ? `${about.description}${about.elo ? ` Rated about ${about.elo}.` : ""}` : "From beginner to full strength.");
    byId("variants").hidden = byId("nobody").hidden = from !== null;
    byId("against-ai").hidden = opponent !== "ai";
    byId("own-side").hidden = byId("own-name").hidden = opponent !== "ai" && opponent !== "link";
    byId("days").hidden = byId("friends-name").hidden = opponent !== "link";
    byId("from-opening").hidden = from !== null || opponent === "link" || variant === "chess960";
    if (byId("from-opening").hidden) clearOpening();
    byId("by-level").hidden = strength !== "level";
    byId("by-elo").hidden = strength !== "elo";
    byId("two-names").hidden = opponent !== "friend";
    byId("time-controls").hidden = opponent === "nobody" || opponent === "link";
    byId("other-clock").hidden = byId("time-controls").hidden || clock !== "other";
  }

  form.addEventListener("change", showRelevant);
  session.subscribe(() => {
    const { match, position } = session;
    playOn.hidden = match !== null && !match.outcome;
    playOn.disabled = position?.moves?.length === 0;
  });
}
