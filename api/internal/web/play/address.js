// The address bar, which always holds what is on the board. Its query is a state
// of the API's. What only the board knows goes after the #, which no host limits.

/** @import {Address, Params} from "./types.js" */

/** The parameters that describe a game under way, and not just the terms of a new one. */
const GAME_PARAMS = ["token", "fen", "bitboard", "pgn", "moves", "move", "seed"];

/**
 * Reads a link, relative or absolute, without following it.
 * @param {string} link
 * @returns {Address}
 */
export function addressOf(link) {
  const { search, hash } = new URL(link, location.href);
  const { format: _, ...query } = paramsOf(search);
  return { query, fragment: paramsOf(hash.slice(1)) };
}

/** @param {string} text */
function paramsOf(text) {
  return Object.fromEntries([...new URLSearchParams(text)].map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** @param {Params} query */
export const namesAGame = (query) => GAME_PARAMS.some((name) => query[name]);

/**
 * Returns parameters as a link holds them. Commas and slashes are safe there, and easier on the eye.
 * @param {Params} params
 */
export function textOf(params) {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value === null || value === undefined ? [] : [[name, String(value)]]));
  return String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%2F", "/").replace(/=(?=&|$)/g, "");
}

/** @param {Address} address */
export function linkTo({ query, fragment }) {
  const url = new URL(location.href);
  [url.search, url.hash] = [textOf(query), textOf(fragment)];
  return url.href;
}

/**
 * @param {Address} address
 * @param {string | undefined} match The id of the match that it shows, if any.
 * @param {boolean} push Whether the Back button should return to what was there.
 */
export function showInAddress(address, match, push) {
  const link = linkTo(address);
  if (link === location.href && match === history.state?.match) return;
  try {
    if (push && link !== location.href) history.pushState({ match }, "", link);
    else history.replaceState({ match }, "", link);
  } catch {
    // Safari refuses after a hundred changes in a few seconds. The next one catches up.
  }
}
