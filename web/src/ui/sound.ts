import { settings } from "./settings";

/** A knock is filtered noise, like wood on wood; a chime is a fading note. */
type Note = [voice: "knock" | "chime", hertz: number, startSeconds: number, loudness?: number];

const SOUNDS = {
  move: [["knock", 850, 0]],
  place: [["knock", 1300, 0, 0.7]],
  capture: [
    ["knock", 620, 0],
    ["knock", 1150, 0.07, 0.7],
  ],
  card: [
    ["knock", 3600, 0, 0.3],
    ["knock", 2800, 0.05, 0.3],
  ],
  dice: [
    ["knock", 2100, 0, 0.6],
    ["knock", 2600, 0.06, 0.5],
    ["knock", 1800, 0.14, 0.5],
    ["knock", 2300, 0.25, 0.3],
  ],
  crown: [
    ["chime", 784, 0],
    ["chime", 1175, 0.1],
  ],
  conquer: [
    ["chime", 392, 0],
    ["chime", 587, 0.09],
  ],
  turn: [
    ["chime", 659, 0],
    ["chime", 880, 0.13],
  ],
  chat: [["chime", 1047, 0, 0.5]],
  refuse: [
    ["knock", 220, 0],
    ["knock", 190, 0.1],
  ],
  win: [
    ["chime", 523, 0],
    ["chime", 659, 0.13],
    ["chime", 784, 0.26],
    ["chime", 1047, 0.42],
  ],
  lose: [
    ["chime", 440, 0],
    ["chime", 349, 0.2],
    ["chime", 294, 0.42],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture, so the first one opens the speaker. */
export function prepareSound(): void {
  const open = (): void => {
    if (!settings.peek().sound || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  };
  addEventListener("click", open);
  addEventListener("keydown", open);
}

export function play(sound: Sound): void {
  if (!settings.peek().sound || context?.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(context, note);
}

function playNote(audio: AudioContext, [voice, hertz, delay, loudness = 1]: Note): void {
  const start = audio.currentTime + delay;
  const seconds = voice === "knock" ? 0.09 : 0.6;
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness * (voice === "knock" ? 1.1 : 0.07), start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  fade.connect(audio.destination);

  const source = voice === "knock" ? noise(audio, seconds) : new OscillatorNode(audio, { frequency: hertz });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 6 })).connect(fade);
  source.start(start);
  source.stop(start + seconds);
}

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}
