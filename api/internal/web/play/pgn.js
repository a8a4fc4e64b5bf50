// A tree to PGN and back. Whatever people paste goes through the server first,
// so this reads only the tidy form that the server writes.

/** @import {Position, Tree} from "./tree.js" */
/** @import {Tags} from "./types.js" */

const TAG = /^\[(\w+) "([^\n]*)"\]\n/gmy;
const TOKEN = /\{[^}]*\}|[()]|\$\d+|[A-Za-z][^\s(){}]*|--/g;

/**
 * Leaves out the tags that say nothing, such as a date of question marks.
 * @param {Tags} tags
 * @returns {Tags}
 */
export const knownTags = (tags) => Object.fromEntries(Object.entries(tags).filter(([, value = ""]) => /[^?.*]/.test(value)));

/** @param {string} text */
export const readTags = (text) => knownTags(Object.fromEntries([...text.matchAll(TAG)].map(([, name, value]) => [name, value.replace(/\\(.)/g, "$1")])));

/**
 * Puts the moves of a PGN into an empty tree.
 * @param {string} text
 * @param {Tree} tree
 */
export function readMoves(text, tree) {
  /** @type {Position[]} */
  const interrupted = [];
  let at = tree.root;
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
      at = at.add({ san: token }, preface !== null);
      [at.notes.before, preface] = [preface ?? "", null];
    }
  }
  readContinuations(tree.root.end);
}

/**
 * PGN has no side line after a game's last move, so one is written as a variation that repeats that move.
 * @param {Position} end
 */
function readContinuations(end) {
  const repeat = end.parent?.variations.find(({ move, next, notes }) => move.san === end.move.san && next && !notes.before && !notes.after && notes.glyphs.length === 0);
  if (!repeat) return;
  repeat.remove();
  end.variations = repeat.children;
  for (const child of end.variations) child.parent = end;
}

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/**
 * @param {Tags} tags
 * @param {string} moves
 */
export function writeGame(tags, moves) {
  const lines = Object.entries(tags).flatMap(([name, value]) => (value ? `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n` : []));
  return `${lines.join("")}${moves} ${tags.Result ?? "*"}`.trim();
}

/**
 * A game with no moves can have no variations in PGN, so there they are a comment.
 * @param {Tags} tags
 * @param {Tree} tree
 */
export function writePGN(tags, tree) {
  const moves = writeMoves(tree);
  return writeGame(tags, tree.root.next || tree.root.variations.length === 0 ? moves : comment(moves));
}

/** @type {WeakMap<Tree, {edits: number, text: string}>} The address is written at every change, and most leave the tree as it was. */
const written = new WeakMap();

/** @param {Tree} tree */
export function writeMoves(tree) {
  const { root, edits } = tree;
  const known = written.get(tree);
  if (known?.edits === edits) return known.text;
  const text = tidy(`${comment(root.notes.after)} ${root.next ? writeLine(root.next, root.variations) : writeVariations(root.variations)}`);
  written.set(tree, { edits, text });
  return text;
}

/**
 * @param {Position} first
 * @param {Position[]} alternatives To the first move.
 * @returns {string}
 */
function writeLine(first, alternatives) {
  const words = [];
  for (let at = /** @type {Position | null} */ (first); at; alternatives = at.variations, at = at.next) {
    const { before, after, glyphs } = at.notes;
    words.push(comment(before), moveText(at, at === first), ...glyphs.map((glyph) => `$${glyph}`), comment(after), writeVariations(alternatives));
    const [continuation, ...others] = at.next ? [] : at.variations;
    if (continuation) words.push(`(${moveText(at, true)} ${writeLine(continuation, others)})`);
  }
  return tidy(words.join(" "));
}

/** @param {Position[]} variations */
const writeVariations = (variations) => variations.map((first) => `(${writeLine(first, [])})`).join(" ");

/**
 * @param {Position} position
 * @param {boolean} startsALine
 */
const moveText = ({ mover, number, move }, startsALine) => (mover === "white" ? `${number}.` : startsALine ? `${number}...` : "") + move.san;

/** @param {string} text */
const comment = (text) => text && `{${text}}`;
