// What the player has chosen, remembered in this browser.

import { Observable } from "./observable.js";
import { load, save } from "./storage.js";

const KEY = "preferences";

const DEFAULTS = {
  theme: "system",
  light: "#efdcb9",
  dark: "#b48663",
  coordinates: true,
  turnBoard: true,
  evaluation: false,
  sound: true,
  engine: true,
  explorer: false,
  explorerRating: "",
  claimDraws: false,
  key: "",
  // The last choices in the dialog for a new game.
  opponent: "ai",
  strength: "level",
  level: "3",
  elo: "1200",
  colour: "white",
  variant: "standard",
  clock: "",
  otherClock: "",
  days: "",
  name: "",
  friend: "",
  white: "",
  black: "",
  // And in that for puzzles.
  puzzleTheme: "",
  puzzleRating: "1200",
};

/** @typedef {typeof DEFAULTS} Choices */

class Prefs extends Observable {
  /** @type {Readonly<Choices>} */
  chosen = DEFAULTS;

  constructor() {
    super();
    this.#take(stored());
    addEventListener("storage", ({ key }) => {
      if (key !== `dchess.${KEY}`) return;
      this.#take(stored());
      this.notify();
    });
  }

  /** @param {Record<string, unknown>} choices Only these are written, as another tab may have changed the rest. */
  choose(choices) {
    this.#take(choices);
    save("localStorage", KEY, { ...stored(), ...choices });
    this.notify();
  }

  /** @param {Record<string, unknown>} choices Those of an unknown name or the wrong type are ignored. */
  #take(choices) {
    const known = Object.entries(DEFAULTS).filter(([name, usual]) => typeof choices[name] === typeof usual);
    this.chosen = { ...this.chosen, ...Object.fromEntries(known.map(([name]) => [name, choices[name]])) };
  }
}

/** @returns {Record<string, unknown>} */
const stored = () => ({ ...load("localStorage", KEY) });

export const prefs = new Prefs();
