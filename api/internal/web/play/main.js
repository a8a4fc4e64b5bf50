// Wires the board together. State lives in Session and its mode, Advice, Engine and Prefs.
// Each mount function owns one part of the page, and redraws it whenever the session changes.

import { mountBoard } from "./board/view.js";
import { Advice } from "./coach/advice.js";
import { Engine } from "./coach/engine.js";
import { mountEvaluationBar } from "./coach/evaluation-bar.js";
import { mountLoad } from "./dialogs/load.js";
import { mountNewGame, newGameParams } from "./dialogs/new-game.js";
import { mountPuzzles } from "./dialogs/puzzles.js";
import { mountSettings } from "./dialogs/settings.js";
import { mountShare } from "./dialogs/share.js";
import { mountPractice } from "./endings/practice.js";
import { mountNavigation, openAddress } from "./modes/navigation.js";
import { mountClocks } from "./panel/clocks.js";
import { mountActions, mountBrowsing } from "./panel/controls.js";
import { mountCorrespondence } from "./panel/correspondence.js";
import { keepFocus } from "./panel/focus.js";
import { mountMoveBox } from "./panel/move-box.js";
import { mountMoveList } from "./panel/move-list.js";
import { mountPlayers } from "./panel/players.js";
import { mountResult } from "./panel/result.js";
import { mountStatus } from "./panel/status.js";
import { Prefs } from "./prefs.js";
import { Session } from "./session.js";
import { mountSound } from "./sound.js";
import { mountExplorer } from "./study/explorer.js";
import { mountEngineLines, mountSideLine } from "./study/lines.js";
import { mountReport } from "./study/report.js";
import { mountRetry, mountVerdict } from "./study/verdict.js";

const prefs = new Prefs();
const session = new Session();
mountNavigation(session);
const advice = new Advice(session);
const engine = new Engine(session, prefs);
prefs.subscribe(() => session.notify());

mountSettings(session, prefs);
mountNewGame(session, prefs);
mountPuzzles(session, prefs);
mountShare(session, prefs);
mountLoad(session);
mountBoard(session, advice, engine, prefs);
mountEvaluationBar(session, engine);
mountPlayers(session);
mountClocks(session);
mountStatus(session, advice);
mountResult(session);
mountCorrespondence(session);
mountBrowsing(session);
mountActions(session, advice, prefs);
mountMoveBox(session);
mountEngineLines(session, engine);
mountExplorer(session, prefs);
mountPractice(session);
mountSideLine(session);
mountReport(session);
mountVerdict(session);
mountRetry(session);
mountMoveList(session);
mountSound(session, prefs);
keepFocus(session);

const open = () => openAddress(session, newGameParams(prefs.chosen));
addEventListener("popstate", open);
open();
