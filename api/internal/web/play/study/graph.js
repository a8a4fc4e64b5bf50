// The graph of a reviewed game. It is also a slider: press or drag to go to a move.

import { kindOf, scoreText, signOf } from "../coach/score.js";
import { byId, html, svg } from "../dom.js";
import { session } from "../session.js";

/** @import {Position} from "../tree.js" */
/** @import {Report} from "../types.js" */

/** Per cent of the height kept free at each end, so that a won game still shows both colours. */
const MARGIN = 6;

export class Graph {
  #element = byId("graph");
  /** @type {Position[]} */
  #line = [];

  constructor() {
    const element = this.#element;
    /** @param {PointerEvent} event */
    const seek = ({ clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      const share = Math.max(0, Math.min((clientX - left) / width, 1));
      session.browse(() => this.#line[Math.round(share * (this.#line.length - 1))]);
    };
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      seek(event);
    });
    element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && seek(event));
  }

  /**
   * @param {Report} report
   * @param {Position[]} line
   */
  plot({ moves }, line) {
    this.#line = line;
    const points = moves.map((move) => ({
      move,
      x: (100 * move.ply) / moves.length,
      y: 100 - MARGIN - (100 - 2 * MARGIN) * move.win_chance,
    }));
    const picture = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    picture.append(
      svg("path", { class: "area", d: `M0 100V50${points.map(({ x, y }) => `L${x} ${y}`).join("")}V100z` }),
      svg("path", { class: "level", d: "M0 50H100" }),
    );
    const dots = points.filter(({ move }) => signOf(kindOf(move))).map(({ move, x, y }) => {
      const title = `${line[move.ply].numbered}${signOf(kindOf(move))} ${scoreText(move)}`;
      const dot = html("span", { class: "dot", "data-kind": kindOf(move), "data-ply": move.ply, title });
      Object.assign(dot.style, { left: `${x}%`, top: `${y}%` });
      return dot;
    });
    this.#element.replaceChildren(picture, html("span", { class: "cursor" }), ...dots);
    this.#element.setAttribute("aria-valuemax", String(moves.length));
  }

  /** @param {Position} position In a side line, the cursor stays where that left the game. */
  pointAt(position) {
    const ply = position.path.filter((at) => this.#line[at.ply] === at).length;
    this.#element.style.setProperty("--at", String(ply / (this.#line.length - 1)));
    this.#element.setAttribute("aria-valuenow", String(ply));
    this.#element.setAttribute("aria-valuetext", ply ? this.#line[ply].numbered : "start");
  }
}
