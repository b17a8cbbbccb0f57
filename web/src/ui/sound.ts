import { reducedMotion, settings } from "./settings";

/** A knock is filtered noise, like wood on wood; a chime is a fading note; a drum drops in pitch; a horn blares. */
type Note = [voice: keyof typeof VOICES, hertz: number, startSeconds: number, loudness?: number];

const VOICES = {
  knock: { seconds: 0.09, gain: 1.1 },
  chime: { seconds: 0.6, gain: 0.07 },
  drum: { seconds: 0.35, gain: 0.5 },
  horn: { seconds: 0.55, gain: 0.09 },
};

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
    ["drum", 170, 0],
    ["knock", 500, 0, 0.8],
    ["horn", 392, 0.06],
    ["horn", 587, 0.17],
  ],
  triumph: [
    ["drum", 170, 0],
    ["horn", 392, 0.05],
    ["horn", 523, 0.17],
    ["horn", 659, 0.29],
    ["drum", 170, 0.43],
    ["horn", 784, 0.43],
  ],
  downfall: [
    ["drum", 150, 0],
    ["horn", 294, 0],
    ["drum", 130, 0.24],
    ["horn", 233, 0.24],
    ["drum", 100, 0.52],
    ["horn", 196, 0.52],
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

/** Milliseconds on and off, for the sounds that can be felt. */
const PULSES: Partial<Record<Sound, number[]>> = {
  dice: [12],
  turn: [20],
  conquer: [45, 40, 20],
  triumph: [40, 60, 40, 60, 110],
  downfall: [90, 130, 90, 150, 200],
};

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture, so the first one opens the speaker. */
export function prepareSound(): void {
  const open = (): void => {
    if (!settings.peek().sound || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  };
  // Opening it blocks the page until the browser's sound is running, which this starts in the background.
  if (settings.peek().sound && "mediaDevices" in navigator)
    navigator.mediaDevices.enumerateDevices().catch(() => undefined);
  addEventListener("click", open);
  addEventListener("keydown", open);
}

export function play(sound: Sound): void {
  if (!settings.peek().sound || context?.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(context, note);
}

/** Where the device can, and the player hasn't asked for less motion. Browsers refuse it before the first tap. */
export function vibrate(sound: Sound): void {
  const pulses = PULSES[sound];
  const allowed = "vibrate" in navigator && "userActivation" in navigator && navigator.userActivation.hasBeenActive;
  if (pulses && allowed && !reducedMotion.peek()) navigator.vibrate(pulses);
}

function playNote(audio: AudioContext, [voice, hertz, delay, loudness = 1]: Note): void {
  const start = audio.currentTime + delay;
  const { seconds, gain } = VOICES[voice];
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness * gain, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  fade.connect(audio.destination);

  const type = voice === "horn" ? "sawtooth" : "sine";
  const source = voice === "knock" ? noise(audio, seconds) : new OscillatorNode(audio, { type, frequency: hertz });
  if (voice === "drum" && source instanceof OscillatorNode)
    source.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz / 3, start + seconds);
  const filter: BiquadFilterOptions =
    voice === "knock" ? { type: "bandpass", frequency: hertz, Q: 6 } : { type: "lowpass", frequency: hertz * 4 };
  source.connect(new BiquadFilterNode(audio, filter)).connect(fade);
  source.start(start);
  source.stop(start + seconds);
}

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
