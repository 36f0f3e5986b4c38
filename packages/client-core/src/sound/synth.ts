import type { Speaker } from './speaker.ts';

/** A tone, or a band of noise, that is struck and dies away while its pitch slides. */
interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch at the start. */
  hz: number;
  /** The pitch at the end. The same as `hz` by default. */
  endHz?: number;
  /** The peak volume, from 0 to 1. */
  gain: number;
  seconds: number;
  delaySeconds?: number;
}

/** A sound effect that needs no file: tones and bands of noise, played together. */
export type Sound = readonly Voice[];

const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;

export const secondsOf = (sound: Sound): number =>
  Math.max(0, ...sound.map(({ seconds, delaySeconds = 0 }) => delaySeconds + seconds));

/** Plays each voice once, from now. */
export function synthesise(speaker: Speaker, sound: Sound, output: AudioNode): void {
  const { context } = speaker;
  for (const { wave, hz, endHz = hz, gain, seconds, delaySeconds = 0 } of sound) {
    const start = context.currentTime + delaySeconds;
    const end = start + seconds;
    const source = wave === 'noise' ? speaker.noise() : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass', Q: 1.5 });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(endHz, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    pitched.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}
