// Wires the board together. State lives in the session and its mode, the advice, the engine and the preferences.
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
import { prefs } from "./prefs.js";
import { session } from "./session.js";
import { mountSound } from "./sound.js";
import { mountExplorer } from "./study/explorer.js";
import { mountEngineLines, mountSideLine } from "./study/lines.js";
import { mountReport } from "./study/report.js";
import { mountRetry, mountVerdict } from "./study/verdict.js";

mountNavigation();
const advice = new Advice();
const engine = new Engine();
prefs.subscribe(() => session.notify());

mountSettings();
mountNewGame();
mountPuzzles();
mountShare();
mountLoad();
mountBoard(advice, engine);
mountEvaluationBar(engine);
mountPlayers();
mountClocks();
mountStatus(advice);
mountResult();
mountCorrespondence();
mountBrowsing();
mountActions(advice);
mountMoveBox();
mountEngineLines(engine);
mountExplorer();
mountPractice();
mountSideLine();
mountReport();
mountVerdict();
mountRetry();
mountMoveList();
mountSound();
keepFocus();

const open = () => openAddress(newGameParams(prefs.chosen));
addEventListener("popstate", open);
open();
