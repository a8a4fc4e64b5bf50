// What the player has chosen, remembered in this browser.

import { Watched } from "./watched.js";

const KEY = "dchess.preferences";

const DEFAULTS = {
  theme: "system",
  light: "#efdcb9",
  dark: "#b48663",
  coordinates: true,
  turnBoard: true,
  evaluation: false,
  sound: true,
  // The last choices in the dialog for a new game.
  opponent: "ai",
  level: "3",
  colour: "white",
  variant: "standard",
  clock: "",
  name: "",
};

/** @typedef {typeof DEFAULTS} Choices */

export class Prefs extends Watched {
  /** @type {Readonly<Choices>} */
  chosen = DEFAULTS;

  constructor() {
    super();
    try {
      this.#take(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    } catch {
      // Storage is switched off or damaged: the defaults stand.
    }
  }

  /** @param {Record<string, unknown>} choices */
  choose(choices) {
    this.#take(choices);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.chosen));
    } catch {
      // Without storage the choices last until the page is closed.
    }
    this.changed();
  }

  /** @param {Record<string, unknown>} choices Those of an unknown name or the wrong type are ignored. */
  #take(choices) {
    const known = Object.entries(DEFAULTS).filter(([name, usual]) => typeof choices[name] === typeof usual);
    this.chosen = { ...this.chosen, ...Object.fromEntries(known.map(([name]) => [name, choices[name]])) };
  }
}
