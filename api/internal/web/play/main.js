// Wires the board together. State lives in Session, Coach and Prefs; each
// mount function below owns one part of the page and redraws it from them.

import { mountBoard } from "./board/view.js";
import { Coach } from "./coach/coach.js";
import { mountEvaluationBar } from "./coach/evaluation-bar.js";
import { mountReview } from "./coach/review.js";
import { mountLoad } from "./dialogs/load.js";
import { mountNewGame, newGameParams } from "./dialogs/new-game.js";
import { mountSettings } from "./dialogs/settings.js";
import { mountShare } from "./dialogs/share.js";
import { mountClocks } from "./panel/clocks.js";
import { mountControls } from "./panel/controls.js";
import { mountMoveBox } from "./panel/move-box.js";
import { mountMoveList } from "./panel/move-list.js";
import { mountPlayers } from "./panel/players.js";
import { mountResult } from "./panel/result.js";
import { mountStatus } from "./panel/status.js";
import { Prefs } from "./prefs.js";
import { Session } from "./session.js";
import { mountSound } from "./sound.js";

const prefs = new Prefs();
const session = new Session();
const coach = new Coach(session, prefs);

mountSettings(prefs);
mountNewGame(session, prefs);
mountShare(session);
mountLoad(session, prefs);
mountBoard(session, coach, prefs);
mountPlayers(session);
mountClocks(session);
mountStatus(session, coach);
mountResult(session, coach);
mountControls(session, coach, prefs);
mountMoveBox(session);
mountEvaluationBar(session, coach, prefs);
mountReview(session, coach);
mountMoveList(session, coach);
mountSound(session, prefs);

const resume = () => session.resume(newGameParams(prefs.chosen));
addEventListener("popstate", resume);
resume();
