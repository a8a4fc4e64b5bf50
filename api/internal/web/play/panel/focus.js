// Finds the focus a new home when the control that had it goes away.

import { byId } from "../dom.js";
import { session } from "../session.js";

/** It must be the last to subscribe to the session. */
export function keepFocus() {
  /** @type {HTMLElement[]} The control with the focus, and then the parts of the page around it that can take it. */
  let candidates = [];
  let ended = false;

  addEventListener("focusin", (event) => {
    candidates = event.composedPath().filter((part) => part instanceof HTMLElement).filter((part, index) => index === 0 || part.role === "group");
  });
  addEventListener("pointerdown", (event) => event.composedPath().includes(candidates[0]) || (candidates = []), { capture: true });

  session.subscribe(() => {
    const result = byId("result");
    const justEnded = !ended && !result.hidden;
    ended = !result.hidden;
    if (candidates.length === 0 || canHold(candidates[0]) || document.querySelector("dialog[open]")) return;
    const square = byId("board").querySelector('[tabindex="0"]');
    const target = justEnded ? result : (candidates.find(canHold) ?? (session.study ? byId("browse") : square));
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  });
}

/** @param {HTMLElement} element */
const canHold = (element) => element.checkVisibility() && !element.matches(":disabled");
