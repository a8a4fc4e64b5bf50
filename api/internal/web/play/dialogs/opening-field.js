// The field for an opening's name, which suggests names as the player types.

import { ask, pause } from "../api.js";
import { byId, find, html } from "../dom.js";
import { ApiRequest } from "../request.js";

const TYPING_MS = 200;
const MOST_SUGGESTED = 30;

/** Wires the field up, and returns a function that empties it. */
export function mountOpeningField() {
  const input = find("opening-name", HTMLInputElement);
  const request = new ApiRequest(() => {});

  /** @param {{openings: {name: string}[]}} answer */
  function suggest({ openings }) {
    const names = [...new Set(openings.map(({ name }) => name))].slice(0, MOST_SUGGESTED);
    // A browser shows only the options that hold what was typed, and our search is more forgiving.
    const typed = input.value.trim();
    byId("opening-names").replaceChildren(...names.map((value) => html("option", value.toLowerCase().includes(typed.toLowerCase()) ? { value } : { value, label: `${value} (${typed})` })));
    input.setCustomValidity(names.length > 0 ? "" : "No opening has this name or code.");
  }

  function clear() {
    request.cancel();
    input.setCustomValidity("");
  }

  input.addEventListener("input", () => {
    clear();
    const route = `openings?${new URLSearchParams({ search: input.value })}`;
    if (input.value.trim()) request.run((signal) => pause(TYPING_MS).then(() => ask(route, null, signal)), suggest);
  });
  return () => {
    clear();
    input.value = "";
  };
}
