// The click of a piece, made on the spot so that there is no file to load.

import { prefs } from "./prefs.js";
import { session } from "./session.js";

const MOVE_HERTZ = 330;
const CAPTURE_HERTZ = 520;
const CLICK_SECONDS = 0.08;
const VOLUME = 0.3;

/** @type {AudioContext | undefined} */
let audio;

export function mountSound() {
  let before = session.position;
  session.subscribe(() => {
    const { position } = session;
    const advanced = before !== null && position?.parent === before;
    before = position;
    if (!position || !advanced) return;
    // Browsers forbid sound until the page has been touched.
    if (prefs.chosen.sound && navigator.userActivation?.hasBeenActive) {
      click(position.move.san.includes("x") ? CAPTURE_HERTZ : MOVE_HERTZ);
    }
  });
}

/** @param {number} hertz */
function click(hertz) {
  audio ??= new AudioContext();
  const end = audio.currentTime + CLICK_SECONDS;
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(hertz, audio.currentTime).exponentialRampToValueAtTime(hertz / 3, end);
  volume.gain.setValueAtTime(VOLUME, audio.currentTime).exponentialRampToValueAtTime(VOLUME / 300, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
