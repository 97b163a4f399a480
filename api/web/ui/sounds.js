// Sounds.

import { preferences } from "./preferences.js";

/** Each is a few notes, in hertz. */
const SOUNDS = { move: [330], fight: [196, 147], begin: [392, 523], end: [523, 392, 262] };
const NOTE_S = 0.11;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // A browser refuses to sound before the first click.
  if (!preferences().sounds || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 1.5 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.5 * NOTE_S);
  }
}
