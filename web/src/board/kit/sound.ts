import { afterFrame } from "./motion";
import { muted } from "./preferences";
import { pageUsed } from "./used";

/** One note of a sound. Times are in milliseconds. */
export interface Note {
  hz: number;
  ms: number;
  /** When it starts. */
  at?: number;
  /** The pitch that it slides to. */
  to?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
}

const run = (gap: number, ms: number, ...pitches: number[]): Note[] =>
  pitches.map((hz, i) => ({ hz, ms, at: i * gap, wave: "triangle" }));

const sounds = {
  tap: [{ hz: 660, to: 520, ms: 50, volume: 0.5 }],
  place: [{ hz: 240, to: 110, ms: 120, wave: "triangle" }],
  flip: [{ hz: 380, to: 760, ms: 70, wave: "triangle", volume: 0.5 }],
  splash: [
    { hz: 700, to: 180, ms: 140 },
    { hz: 300, to: 900, ms: 110, at: 120, volume: 0.5 },
  ],
  good: run(80, 180, 659, 988),
  bad: run(110, 170, 262, 220),
  refuse: [{ hz: 130, ms: 130, wave: "square", volume: 0.25 }],
  turn: run(110, 260, 587, 784),
  win: run(110, 380, 523, 659, 784, 1047, 1319),
  loss: run(190, 380, 392, 349, 294),
  draw: run(170, 300, 440, 440),
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;

/** Whether sound is wanted: never before the first tap, and never from a muted page. */
const audible = (): boolean => !muted.value && pageUsed();

function open(): AudioContext {
  const audio = new AudioContext();
  // The first oscillator of each wave computes its tables, which would hold up the first move's frames.
  for (const type of ["sine", "triangle"] as const)
    setTimeout(() => new OscillatorNode(audio, { type }), 100);
  return audio;
}

function wake(): AudioContext | undefined {
  if (!audible()) return undefined;
  context ??= open();
  if (context.state !== "running") context.resume().catch(() => {}); // the next tap tries again
  return context;
}

// Safari lets sound start only inside a tap, and most sounds come later, with the room's answer.
addEventListener("click", wake);

/** Plays a stock sound, or notes of the caller's own. The shell plays "turn" and the round's result. */
export function sound(which: keyof typeof sounds | readonly Note[]): void {
  const audio = wake();
  // The picture that goes with it takes longer to come, so that goes first.
  if (audio) afterFrame(() => play(audio, typeof which === "string" ? sounds[which] : which));
}

function play(audio: AudioContext, notes: readonly Note[]): void {
  for (const { hz, ms, at = 0, to = hz, wave = "sine", volume = 1 } of notes) {
    const start = audio.currentTime + at / 1000;
    const end = start + ms / 1000;
    const voice = new OscillatorNode(audio, { type: wave });
    voice.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end);
    const level = new GainNode(audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2 * volume, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    voice.connect(level).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
