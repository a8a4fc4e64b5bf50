// The address bar, which always holds the game's state.

/** @import {Params} from "./types.js" */

/**
 * Returns the parameters of a link, relative or absolute, without following it.
 * @param {string} link
 * @returns {Params}
 */
export function paramsOf(link) {
  const entries = [...new URL(link, location.href).searchParams];
  const params = Object.fromEntries(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
  delete params.format;
  return params;
}

/**
 * Returns a state as a query. Commas and slashes are safe there, and easier on the eye.
 * @param {Params} state
 */
export function queryOf(state) {
  const pairs = Object.entries(state).map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return "?" + pairs.join("&").replaceAll("%2C", ",").replaceAll("%2F", "/");
}

/**
 * Puts a state in the address bar.
 * @param {Params} state
 * @param {boolean} anotherGame Whether the Back button should return to the game before.
 */
export function showInAddress(state, anotherGame) {
  try {
    if (anotherGame) history.pushState(null, "", queryOf(state));
    else history.replaceState(null, "", queryOf(state));
  } catch {
    // Safari refuses after a hundred changes in a few seconds. The next one catches up.
  }
}
