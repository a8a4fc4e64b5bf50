// The dialog that opens a FEN, a PGN or a link. Pasting or dropping a file anywhere on the page leads here.

import { byId, find, html, isForAField, newButton, setText } from "../dom.js";
import { Study } from "../modes/study.js";
import { knownTags } from "../pgn.js";
import { ApiRequest, messageOf } from "../request.js";
import { session } from "../session.js";
import { addChoices, dialogWithForm, readForm, VARIANT_CHOICES } from "./dialog.js";
import { read, textOfFile } from "./import.js";

/** @import {Mode} from "../types.js" */
/** @import {Listed, Listing} from "./import.js" */

export function mountLoad() {
  const text = find("load-text", HTMLTextAreaElement);
  const file = find("load-file", HTMLInputElement);
  // The dialog stays open until it has an answer, so that a mistake can be put right while the text is in view.
  const loading = new ApiRequest(draw);
  addChoices("load-variants", "variant", [["", "As written"], ...VARIANT_CHOICES.slice(1)]);

  const { dialog, form, open } = dialogWithForm("load", {
    opened() {
      for (const choice of byId("load-variants").querySelectorAll("input")) choice.checked = choice.value === "";
      draw();
    },
    submitted: () => loading.run((signal) => read(text.value, String(readForm(form).variant), signal), take),
    closed: () => loading.cancel(),
  });

  function draw() {
    setText(byId("load-error"), messageOf(loading.problem));
    byId("load-it").classList.toggle("working", loading.busy);
  }

  /** @param {Mode | Listing} found A file's list stays, for the next of its games to be picked from. */
  function take(found) {
    if ("games" in found) {
      const { games, source } = found;
      const pick = (/** @type {number} */ game) => loading.run((signal) => Study.open({ ...source, game }, signal), enter);
      byId("games").replaceChildren(...games.map((game) => rowOf(game, pick)));
      byId("games").querySelector("button")?.focus();
    } else {
      text.value = "";
      byId("games").replaceChildren();
      enter(found);
    }
  }

  /** @param {Mode} mode */
  function enter(mode) {
    dialog.close();
    session.begin(mode, true);
  }

  /** @param {string} content */
  function offer(content) {
    text.value = content;
    byId("games").replaceChildren();
    if (!dialog.open) open();
  }

  /** @param {File | undefined} chosen */
  async function offerFile(chosen) {
    if (!chosen) return;
    offer(await textOfFile(chosen));
    file.value = "";
    form.requestSubmit();
  }

  text.addEventListener("input", () => byId("games").replaceChildren());
  file.addEventListener("change", () => offerFile(file.files?.[0]));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    offerFile(event.dataTransfer?.files[0]);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || isForAField(event)) return;
    event.preventDefault();
    offer(pasted);
  });
}

/**
 * @param {Listed} listed
 * @param {(game: number) => void} pick
 */
function rowOf({ game, tags = {}, plies = 0, opening, error }, pick) {
  const { White: white, Black: black, Event: event, Date: date, Result: result } = knownTags(tags);
  const facts = error ? [error.detail] : [event, date?.slice(0, 4), opening?.name, `${Math.ceil(plies / 2)} moves`];
  const players = white || black ? `${white || "White"} – ${black || "Black"}` : `Game ${game}`;
  const row = newButton({}, () => pick(game), html("strong", {}, players), html("span", {}, result ?? ""), html("small", {}, facts.filter(Boolean).join(" · ")));
  return html("li", { class: error ? "faulty" : "" }, row);
}
