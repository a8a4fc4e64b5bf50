// The parts of the API's answers that the board reads. Only tsc loads this file.

/** @typedef {"white" | "black"} Colour */
/** @typedef {string} Square Such as "e4". */
/** @typedef {string} Piece Such as "white-knight". */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Params */
/** @typedef {{san: string, uci: string}} NamedMove */

/**
 * @typedef {object} Move
 * @property {string} san
 * @property {string} uci
 * @property {Square} from
 * @property {Square} to
 * @property {string} fen The position after it.
 * @property {string} [promotion]
 * @property {string} [castle]
 */

/**
 * @typedef {object} Game
 * @property {string} fen
 * @property {Colour} turn
 * @property {string} status
 * @property {string} result
 * @property {boolean} game_over
 * @property {string} message
 * @property {Move} [move]
 * @property {Move} [reply]
 * @property {NamedMove[]} history
 * @property {number} ply
 * @property {Record<Colour, string[]>} captures
 * @property {Record<Colour, number>} [checks]
 * @property {{white_ms: number, black_ms: number}} [clock]
 * @property {{eco: string, name: string}} [opening]
 * @property {string[]} [warnings]
 * @property {Params} state
 * @property {{undo?: string, redo?: string}} links
 */

/** @typedef {{cp?: number, mate?: number, win_chance: number}} Score From White's side. */
/** @typedef {{best?: NamedMove, lines?: Score[]}} Analysis */
/** @typedef {NamedMove & Score & {ply: number, best?: NamedMove, judgement: string, comment?: string}} ReviewedMove */
/** @typedef {{accuracy: Record<Colour, number>, moves: ReviewedMove[], warnings?: string[]}} Review */

/** @typedef {{from: Square, to: Square}} Step */
/** @typedef {Step & {kind: "hint" | "best" | "sketch"}} Arrow */

export {};
