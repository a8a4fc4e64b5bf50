// The graph of a reviewed game. It is also a slider: press or drag to go to a move.

import { byId, html, svg } from "../dom.js";
import { quote } from "../notation.js";
import { FAULTS, scoreText } from "./score.js";

/** @import {Session} from "../session.js" */
/** @import {Game, Review} from "../types.js" */

/** Per cent of the height kept free at each end, so that a won game still shows both colours. */
const MARGIN = 6;

export class Graph {
  #element = byId("graph");

  /** @param {Session} session */
  constructor(session) {
    const element = this.#element;
    /** @param {PointerEvent} event */
    const seek = ({ clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      session.goTo(Math.round(((clientX - left) / width) * (session.ending?.ply ?? 0)));
    };
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      seek(event);
    });
    element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && seek(event));
  }

  /**
   * @param {Review} review
   * @param {Game} ending
   */
  plot({ moves }, ending) {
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
    const dots = points.filter(({ move }) => FAULTS.has(move.judgement)).map(({ move, x, y }) => {
      const title = `${quote(ending, move.ply)}${FAULTS.get(move.judgement)} ${scoreText(move)}`;
      const dot = html("span", { class: "dot", "data-kind": move.judgement, "data-ply": move.ply, title });
      Object.assign(dot.style, { left: `${x}%`, top: `${y}%` });
      return dot;
    });
    this.#element.replaceChildren(picture, html("span", { class: "cursor" }), ...dots);
    this.#element.setAttribute("aria-valuemax", String(moves.length));
  }

  /**
   * @param {number} ply
   * @param {Game} ending
   */
  pointAt(ply, ending) {
    this.#element.style.setProperty("--at", String(ply / ending.ply));
    this.#element.setAttribute("aria-valuenow", String(ply));
    this.#element.setAttribute("aria-valuetext", ply ? quote(ending, ply) : "start");
  }
}
