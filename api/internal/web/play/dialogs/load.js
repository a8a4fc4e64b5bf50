// The dialog that opens a pasted FEN or PGN. Pasting anywhere on the page leads here.

import { paramsOf } from "../address.js";
import { asProblem, post } from "../api.js";
import { byId, find, isForAField } from "../dom.js";
import { dialogWithForm, readForm } from "./dialog.js";

/** @import {Prefs} from "../prefs.js" */
/** @import {Session} from "../session.js" */
/** @import {Params} from "../types.js" */

/**
 * @param {Session} session
 * @param {Prefs} prefs
 */
export function mountLoad(session, prefs) {
  const text = find("load-text", HTMLTextAreaElement);
  const complaint = byId("load-error");

  const { dialog, form, open } = dialogWithForm("load", {
    opened: () => (complaint.textContent = ""),
    async submitted() {
      const { opponent, variant } = readForm(form);
      const level = opponent === "friend" ? 0 : prefs.chosen.level;
      const params = { level, variant, name: prefs.chosen.name, ...sourceOf(text.value.trim()) };
      try {
        // Tried first, so that a mistake can be put right while the text is still in view.
        await post("game", { ...params, level: 0 });
      } catch (error) {
        complaint.textContent = asProblem(error).message;
        return;
      }
      dialog.close();
      text.value = "";
      session.open("game", params);
    },
  });

  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || isForAField(event)) return;
    event.preventDefault();
    text.value = pasted;
    open();
  });
}

/**
 * Tells a link, a FEN and a PGN apart by their looks. The server does the reading.
 * @param {string} text
 * @returns {Params}
 */
function sourceOf(text) {
  if (/^https?:\/\/\S+\?\S+$/.test(text) && URL.canParse(text)) return paramsOf(text);
  return /^\w+\/\w+\//.test(text) ? { fen: text } : { pgn: text };
}
