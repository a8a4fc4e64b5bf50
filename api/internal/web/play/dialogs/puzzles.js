// The dialog that picks a puzzle, and the button for one more.

import { button, byId, capitalise, find, html, setText } from "../dom.js";
import { startPuzzle } from "../modes/navigation.js";
import { wordsOf } from "../notation.js";
import { dialogWithForm, fillForm, readForm } from "./dialog.js";

/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */

const THEMES = [
  "mate", "back_rank_mate", "smothered_mate", "hanging_piece", "fork", "pin", "skewer", "discovered_attack",
  "double_check", "trapped_piece", "removing_the_defender", "deflection", "promotion", "sacrifice",
];

/**
 * @param {Session} session
 * @param {Prefs} prefs
 */
export function mountPuzzles(session, prefs) {
  const theme = find("puzzle-theme", HTMLSelectElement);
  theme.append(...THEMES.map((value) => html("option", { value }, capitalise(wordsOf(value)))));

  function another() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    startPuzzle(session, { seed, theme: prefs.chosen.puzzleTheme, elo: prefs.chosen.puzzleRating });
  }

  const { dialog, form } = dialogWithForm("puzzles", {
    opened() {
      fillForm(form, prefs.chosen);
      theme.value = prefs.chosen.puzzleTheme;
    },
    submitted() {
      prefs.choose({ ...readForm(form), puzzleTheme: theme.value });
      dialog.close();
      another();
    },
  });
  button("daily", () => {
    dialog.close();
    startPuzzle(session, {});
  });
  const next = button("next-puzzle", another);

  session.subscribe(() => {
    const outcome = session.mode?.kind === "puzzle" && !session.mode.pending ? session.mode.outcome : "";
    byId("status").dataset.outcome = outcome;
    next.classList.toggle("primary", outcome === "solved");
    setText(byId("analyse-label"), session.mode?.kind === "puzzle" && outcome !== "solved" ? "Solution" : "Analyse");
  });
}
