// Uses a client made of /openapi.json, with no cast. Usage: node client.mjs URL
import createClient from "openapi-fetch";
import type { paths } from "./dchess.js";

declare const process: { argv: string[] };
const client = createClient<paths>({ baseUrl: process.argv[2] });

const start = await client.GET("/new", { params: { query: { level: 0, white: "Ann", black: "Bo" } } });
if (!start.data) throw new Error(start.error.detail);
let game = start.data;
for (const move of ["f3", "e5", "g4", "Qh4"]) {
  const { data, error } = await client.POST("/game", { body: { ...game.state, move } });
  if (!data) throw new Error(error.detail);
  game = data;
}
const refusal = await client.POST("/game", { body: { ...game.state, move: "a3" } });
const review = await client.POST("/review", { body: { ...game.state, effort: "quick" } });
const puzzle = await client.GET("/puzzle");
const attempt = await client.POST("/puzzle", { body: { ...puzzle.data?.state, move: puzzle.data?.state.solution?.split(",")[0] } });
console.log(game.message, refusal.error?.code, review.data?.moves[2].cause, attempt.data?.outcome !== "wrong" && attempt.response.status);
