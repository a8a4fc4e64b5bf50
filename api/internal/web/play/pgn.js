// A tree to PGN and back. Whatever people paste goes through the server first,
// so this reads only the tidy form that the server writes.

/** @import {Position, Tree} from "./tree.js" */
/** @import {Tags} from "./types.js" */

const TAG = /^\[(\w+) "([^\n]*)"\]\n/gmy;
const TOKEN = /\{[^}]*\}|[()]|\$\d+|[A-Za-z][^\s(){}]*|--/g;

/**
 * Returns the tags that say something.
 * @param {string} text
 * @returns {Tags}
 */
export function readTags(text) {
  const tags = [...text.matchAll(TAG)].map(([, name, value]) => [name, value.replace(/\\(.)/g, "$1")]);
  return Object.fromEntries(tags.filter(([, value]) => /[^?.*]/.test(value)));
}

/**
 * Puts the moves of a PGN in place of a tree's.
 * @param {string} text
 * @param {Tree} tree
 */
export function readMoves(text, tree) {
  /** @type {Position[]} */
  const interrupted = [];
  let at = tree.keepOnly([]);
  /** @type {string | null} What is said between a bracket and its first move. */
  let preface = null;
  for (const [token] of text.replace(TAG, "").matchAll(TOKEN)) {
    if (token === "(") {
      interrupted.push(at);
      [at, preface] = [at.parent ?? at, ""];
    } else if (token === ")") {
      [at, preface] = [interrupted.pop() ?? at, null];
    } else if (token.startsWith("{")) {
      if (preface === null) at.notes.after = tidy(`${at.notes.after} ${token.slice(1, -1)}`);
      else preface = tidy(`${preface} ${token.slice(1, -1)}`);
    } else if (token.startsWith("$")) {
      at.notes.glyphs.push(Number(token.slice(1)));
    } else {
      at = at.branch({ san: token });
      [at.notes.before, preface] = [preface ?? "", null];
    }
  }
}

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/**
 * @param {Tags} tags
 * @param {Tree} tree
 */
export function writePGN(tags, tree) {
  const lines = Object.entries(tags).map(([name, value = ""]) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n`);
  return `${lines.join("")}${writeMoves(tree)} ${tags.Result ?? "*"}`.trim();
}

/** @param {Tree} tree */
export function writeMoves({ root }) {
  return tidy(`${comment(root.notes.after)} ${root.next ? writeLine(root.next) : ""}`);
}

/**
 * @param {Position} first
 * @returns {string}
 */
function writeLine(first) {
  const words = [];
  for (let at = /** @type {Position | undefined} */ (first); at; at = at.next) {
    const { before, after, glyphs } = at.notes;
    const number = at.mover === "white" ? `${at.number}.` : at === first ? `${at.number}...` : "";
    words.push(comment(before), number + at.move.san, ...glyphs.map((glyph) => `$${glyph}`), comment(after));
    words.push(...alternativesTo(at).map((side) => `(${tidy(writeLine(side))})`));
  }
  return words.join(" ");
}

/** @param {string} text */
const comment = (text) => text && `{${text}}`;

/**
 * Returns the side lines that are written after a move.
 * @param {Position} position
 */
export function alternativesTo(position) {
  return position.parent?.next === position ? position.parent.children.slice(1) : [];
}
