// The dialog that picks a puzzle, and the button for one more.

import { ask } from "../api.js";
import { button, byId, capitalise, find, html, setText } from "../dom.js";
import { startPuzzle } from "../modes/navigation.js";
import { nextPuzzle } from "../modes/next-puzzle.js";
import { wordsOf } from "../notation.js";
import { prefs } from "../prefs.js";
import { session } from "../session.js";
import { dialogWithForm, fillForm, readForm } from "./dialog.js";

export function mountPuzzles() {
  const theme = find("puzzle-theme", HTMLSelectElement);
  const themes = session.newRequest();

  /**
   * @param {string[]} names
   * @param {string} chosen
   */
  function offer(names, chosen) {
    theme.replaceChildren(...["", ...names].map((value) => html("option", { value }, capitalise(wordsOf(value || "any")))));
    theme.value = names.includes(chosen) ? chosen : "";
  }

  function another() {
    session.open((signal) => nextPuzzle(prefs.chosen.puzzleTheme, Number(prefs.chosen.puzzleRating), signal));
  }

  const { dialog, form } = dialogWithForm("puzzles", {
    opened() {
      fillForm(form, prefs.chosen);
      // Only the server knows which themes it has. Until it says, the last choice stands.
      const chosen = prefs.chosen.puzzleTheme;
      offer(chosen ? [chosen] : [], chosen);
      themes.run((signal) => ask("puzzle", { seed: 0 }, signal), (answer) => offer(answer.available_themes, theme.value));
    },
    closed: () => themes.cancel(),
    submitted() {
      prefs.choose({ ...readForm(form), puzzleTheme: theme.value });
      dialog.close();
      another();
    },
  });
  button("daily", () => {
    dialog.close();
    startPuzzle({});
  });
  const next = button("next-puzzle", another);

  session.subscribe(() => {
    const puzzle = session.mode?.kind === "puzzle" ? session.mode : null;
    byId("status").dataset.outcome = puzzle && !puzzle.pending && !puzzle.hinted ? puzzle.outcome : "";
    next.classList.toggle("primary", Boolean(puzzle?.over));
    setText(byId("analyse-label"), puzzle?.canHelp ? "Solution" : "Analyse");
  });
}
