import type { Settings } from '../settings/stored-settings.ts';

const NOISE_SECONDS = 3;

/** The page's audio output. */
export interface Speaker {
  /** Make your own audio nodes with this. */
  context: AudioContext;
  /** Every sound goes here. It is compressed, so that a crowd's worth cannot clip, and has the player's volume. */
  input: AudioNode;
  /** Makes a source of looping white noise. Connect it and start it. */
  noise(): AudioBufferSourceNode;
}

interface Output extends Speaker {
  soundVolume: GainNode;
  musicVolume: GainNode;
}

let speaker: Output | undefined;

/** The speaker while it is playing: not before the first click or key, and not while muted. */
export const liveSpeaker = (): Speaker | undefined =>
  speaker?.context.state === 'running' ? speaker : undefined;

/** Browsers allow sound only once the player has pressed something, so turn it on from such an event. */
export function switchSpeakerOn(volumes: Pick<Settings, 'soundVolume' | 'musicVolume'>): Output {
  speaker ??= createSpeaker();
  // Squared, so that equal steps of a slider sound about equal.
  speaker.soundVolume.gain.value = volumes.soundVolume ** 2;
  speaker.musicVolume.gain.value = volumes.musicVolume ** 2;
  void speaker.context.resume();
  return speaker;
}

export function switchSpeakerOff(): void {
  void speaker?.context.suspend();
}

/** Moves a gain from where it is now, also part-way through another fade. */
export function fade({ gain, context }: GainNode, to: number, seconds: number): void {
  const [from, now] = [gain.value, context.currentTime];
  gain
    .cancelScheduledValues(now)
    .setValueAtTime(from, now)
    .linearRampToValueAtTime(to, now + seconds);
}

function createSpeaker(): Output {
  const context = new AudioContext();
  const input = new DynamicsCompressorNode(context);
  const [soundVolume, musicVolume] = [new GainNode(context), new GainNode(context)];
  input.connect(soundVolume).connect(context.destination);
  musicVolume.connect(context.destination);
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = () => new AudioBufferSourceNode(context, { buffer, loop: true });
  return { context, input, soundVolume, musicVolume, noise };
}
