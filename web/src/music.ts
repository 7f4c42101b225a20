// Plays the music's passages, each on time. src/platform/web/music.rs makes one whenever it is wanted.

import { keepSoundRunning, onSoundRunning, soundOutput } from "./sound";

/** A passage is asked for this many seconds before it starts, as slow frames can hold up its making. */
const NOTICE = 6;
/** The seconds in which the volume goes most of the way to a new value. */
const GLIDE = 0.08;

let gain = 0;
/** What the passages play through, and when the next starts by the context's clock. Silence has none. */
let stage: { volume: GainNode; nextAt: number } | undefined;
let want: (() => void) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

document.addEventListener("visibilitychange", refresh);
onSoundRunning(refresh);

/** Without a volume, the music stops. */
export function setMusicVolume(decibels: number | undefined): void {
  gain = decibels === undefined ? 0 : 10 ** (decibels / 20);
  refresh();
}

/** Resolves when the next passage should be made. */
export function wantOfMusic(): Promise<void> {
  return new Promise((resolve) => {
    want = resolve;
    refresh();
  });
}

/** The passage rings on after its `seconds`, under the start of the next. */
export function playPassage(left: Float32Array, right: Float32Array, rate: number, seconds: number): void {
  if (!stage) return;
  const output = stage.volume.context;
  const buffer = output.createBuffer(2, left.length, rate);
  [left, right].forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
  const source = new AudioBufferSourceNode(output, { buffer });
  const start = Math.max(stage.nextAt, output.currentTime);
  source.connect(stage.volume);
  source.start(start);
  stage.nextAt = start + seconds;
}

function refresh(): void {
  const [output, isOn] = [soundOutput(), gain > 0 && !document.hidden];
  if (!output || (!isOn && !stage)) return;
  clearTimeout(timer);
  keepSoundRunning(isOn);
  if (!stage) {
    stage = { volume: new GainNode(output, { gain }), nextAt: 0 };
    stage.volume.connect(output.destination);
  }
  stage.volume.gain.setTargetAtTime(isOn ? gain : 0, output.currentTime, GLIDE);
  if (!isOn) {
    // What has been started plays to its end unheard.
    stage = undefined;
  } else if (output.state === "running") {
    const wait = stage.nextAt - NOTICE - output.currentTime;
    if (wait > 0) timer = setTimeout(refresh, 1000 * wait + 50);
    else want?.();
  }
}
