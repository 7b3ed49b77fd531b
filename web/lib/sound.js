// A few short sounds, made in the page so that there is no file to fetch. All is silent until
// `setSoundOn(true)`, which must be called from a tap or a key, or the browser keeps it silent.

/** @typedef {[pitch: number, start: number, length: number]} Note in hertz and seconds */

const [G4, C5, E5, G5, C6] = [392, 523, 659, 784, 1047];

/** @satisfies {Record<string, Note[]>} */
const TUNES = {
  hit: [[G5, 0, 0.09]],
  play_ball: [
    [G4, 0, 0.14],
    [C5, 0.14, 0.3],
  ],
  // The bugle call of a ballpark.
  home_run: [
    [G4, 0, 0.11],
    [C5, 0.11, 0.11],
    [E5, 0.22, 0.11],
    [G5, 0.33, 0.2],
    [E5, 0.53, 0.1],
    [G5, 0.63, 0.45],
  ],
  win: [
    [C5, 0, 0.13],
    [E5, 0.13, 0.13],
    [G5, 0.26, 0.13],
    [E5, 0.42, 0.7],
    [G5, 0.42, 0.7],
    [C6, 0.42, 0.7],
  ],
};
const VOLUME = 0.2;

/** @type {AudioContext | null} */
let speaker = null;
let isOn = false;
/** @type {Map<string, number>} when each tune ends, by `performance.now()` */
const endings = new Map();

export const isSoundOn = () => isOn;

/** @param {boolean} on */
export function setSoundOn(on) {
  isOn = on;
  if (!on) return;
  speaker ??= new AudioContext();
  // With no loudspeaker this fails, and the page goes on in silence.
  speaker.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  // Ten finds in one second get one fanfare, and not ten on top of each other.
  const isPlaying = performance.now() < (endings.get(name) ?? 0);
  if (!isOn || !speaker || isPlaying) return;
  const seconds = Math.max(...TUNES[name].map(([, start, length]) => start + length));
  endings.set(name, performance.now() + seconds * 1000);
  for (const note of TUNES[name]) playNote(speaker, note);
}

/** @param {AudioContext} context @param {Note} note */
function playNote(context, [pitch, start, length]) {
  const from = context.currentTime + start;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  const loudness = new GainNode(context, { gain: 0 });
  // A note that began or ended at full volume would click.
  loudness.gain.setValueAtTime(0, from);
  loudness.gain.linearRampToValueAtTime(VOLUME, from + 0.01);
  loudness.gain.setValueAtTime(VOLUME, from + length / 2);
  loudness.gain.linearRampToValueAtTime(0, from + length);
  tone.connect(loudness).connect(context.destination);
  tone.start(from);
  tone.stop(from + length);
}
