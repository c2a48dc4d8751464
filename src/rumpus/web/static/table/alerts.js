// Telling a player who is looking elsewhere that the game wants them.

import { soundIsOn } from "../prefs.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundIsOn()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

const TUNES = { turn: [659, 880], end: [523, 659, 784, 1047] };

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!soundIsOn() || audio?.state !== "running") return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.16, at + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 0.45);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.5);
  }
}

/** A turn that comes straight back needs no chime: the player has not had time to look away. */
const LONG_WAIT = 2500;

export class TurnAlert {
  #wanted = false;
  #since = performance.now();

  /** @param {string} title */
  constructor(title) {
    this.title = title;
  }

  /** @param {boolean} wanted whether the game waits for someone at this device */
  set(wanted) {
    document.title = `${wanted ? "● Your turn · " : ""}${this.title} · Rumpus`;
    if (wanted === this.#wanted) return;
    if (wanted && (document.hidden || performance.now() - this.#since > LONG_WAIT)) chime("turn");
    this.#wanted = wanted;
    this.#since = performance.now();
  }
}
