// The box for typing a move. The server reads it, in any spelling.

import { find } from "../dom.js";

/** @import {Session} from "../session.js" */

/** @param {Session} session */
export function mountMoveBox(session) {
  const input = find("move", HTMLInputElement);
  /** A move typed before the reply has come waits for it. */
  let waiting = false;

  async function send() {
    const text = input.value.trim();
    waiting = session.busy;
    if (!text || waiting) return;
    input.value = "";
    if (!(await session.play(text)) && !input.value) {
      input.value = text;
      input.select();
    }
  }

  find("move-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  input.addEventListener("input", () => (waiting = false));

  session.watch(() => {
    const { trouble, busy, pending } = session;
    input.setAttribute("aria-invalid", String(trouble !== null && !trouble.problem.passing && input === document.activeElement));
    if (trouble) waiting = false;
    if (waiting && !busy) send();
    // A refused move that is still in the box has been overtaken by this one.
    else if (pending && input !== document.activeElement) input.value = "";
  });
}
