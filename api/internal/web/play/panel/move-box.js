// The box for typing a move. The server reads it, in any spelling.

import { changeDetector, find } from "../dom.js";
import { session } from "../session.js";

export function mountMoveBox() {
  const input = find("move", HTMLInputElement);
  /** A move typed before the reply has come waits for it. */
  let waiting = false;
  const moved = changeDetector();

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

  session.subscribe(() => {
    const refused = session.sending.problem?.kind === "refused";
    const focused = input === document.activeElement;
    input.setAttribute("aria-invalid", String(refused && focused));
    if (refused) waiting = false;
    // A refused move that is still in the box has been overtaken by another.
    if (moved(session.position) && !focused && !waiting) input.value = "";
    if (waiting && !session.busy) send();
  });
}
