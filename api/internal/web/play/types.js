// The parts of the API's answers that the board reads, and its own shapes. Only tsc loads this file.

/** @typedef {"white" | "black"} Colour */
/** @typedef {string} Square Such as "e4". */
/** @typedef {string} Piece Such as "white-knight". */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Params */
/** @typedef {{san: string, uci: string}} NamedMove */
/** @typedef {{san: string} & Partial<Move>} PartialMove As much as is known of a move. */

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
 * @property {string} [offer] The answer to an offer of a draw.
 * @property {boolean} [can_claim]
 * @property {{id: string, seat?: Colour, state: Params}} [sealed]
 * @property {{play: string}} links
 * @property {NamedMove[]} history
 * @property {number} ply
 * @property {Record<Colour, string[]>} captures
 * @property {Record<Colour, number>} [checks]
 * @property {{white_ms: number, black_ms: number, delay_ms?: number}} [clock]
 * @property {{eco: string, name: string}} [opening]
 * @property {string[]} [warnings]
 * @property {Params} state
 */

/** @typedef {{cp?: number, mate?: number, win_chance: number}} Score From White's side. */
/** @typedef {{depth: number, lines: (Score & {moves: NamedMove[]})[], exact?: {result: string, mate?: number}}} Analysis */
/** @typedef {{name: string, squares: Square[]}} Motif */
/** @typedef {{moves: NamedMove[], comment: string}} ExplainedLine */
/** @typedef {Motif & {comment: string}} Idea A pawn structure or a standard ending, with its plan. */
/** @typedef {{status: string, summary: string, best?: ExplainedLine, threat?: ExplainedLine, ideas?: Idea[]}} Explanation */

/**
 * @typedef {object} Judged
 * @property {number} ply
 * @property {string} fen
 * @property {string} judgement
 * @property {number} loss
 * @property {string} [label]
 * @property {string} [comment]
 * @property {string} [hint] Why a fault fails, without the better move.
 * @property {NamedMove} [best]
 * @property {number} [best_chance] How often a person of the mover's rating finds it.
 * @property {number} [seconds]
 * @property {number} [clock_ms]
 * @property {NamedMove[]} [line] It starts with the best move.
 * @property {NamedMove[]} [refutation]
 * @property {Motif[]} [motifs]
 */

/** @typedef {NamedMove & Score & Judged} Verdict */
/** @typedef {{accuracy: Record<string, number | undefined>, key_moments: number[]}} Summary */
/** @typedef {{accuracy: Record<Colour, number>, moves: Verdict[], summary: Record<Colour, Summary>, warnings?: string[]}} Report */

/**
 * @typedef {object} PuzzleAnswer A puzzle.
 * @property {string} fen
 * @property {Colour} turn
 * @property {number} [rating]
 * @property {{play: string}} links
 * @property {string[]} all_themes
 * @property {string[]} available_themes
 * @property {PartialMove[]} [refutation]
 * @property {string} outcome
 * @property {string} message
 * @property {Move} [move]
 * @property {Move} [reply]
 * @property {string[]} [warnings]
 * @property {Params} state
 */

/** @typedef {{from: Square, to: Square}} MoveSquares */
/** @typedef {MoveSquares & {kind: "hint" | "threat" | "best" | "engine" | "user"}} Arrow */
/** @typedef {Record<string, string | undefined>} Tags */
/** @typedef {{query: Params, fragment: Params}} Address What comes before the # and after it. */

/**
 * Each mode has a `tree`, the `movableSide` whose pieces may be picked up, the board's `orientation`,
 * a `message`, `warnings` and an `address`. It can `play` a move, give its `pgn`, and the `givenName` or `nameOf` a side.
 * The session calls `enter` for the position to show, `update` after every change, and `leave`.
 * @typedef {import("./modes/match.js").Match | import("./modes/study.js").Study | import("./modes/puzzle.js").Puzzle} Mode
 */

export {};
