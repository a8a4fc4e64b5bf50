// JSON in the browser's storage, which may be switched off, full or damaged.

/** @typedef {"localStorage" | "sessionStorage"} Area By name, as even reading the property can throw. */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} Null if nothing can be read.
 */
export function load(area, key) {
  try {
    return JSON.parse(window[area].getItem(`dchess.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function save(area, key, value) {
  try {
    const [name, text] = [`dchess.${key}`, JSON.stringify(value)];
    if (window[area].getItem(name) === text) return;
    // A match that cannot be replaced must not be mistaken for the latest.
    if (area === "sessionStorage") sessionStorage.removeItem(name);
    window[area].setItem(name, text);
  } catch {
    // It lasts until the page is closed.
  }
}

/** Returns 128 random bits as text. crypto.randomUUID exists only under HTTPS. */
export const randomId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
