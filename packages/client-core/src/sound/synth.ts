import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { liveSpeaker } from './speaker.ts';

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

const EARSHOT_UNITS = 16;
const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;
/** The same sound twice within this long would only be one loud one. */
const REPEAT_SECONDS = 0.05;

const lastPlayed = new WeakMap<Sound, number>();

/** For `playSound`: 1 at the listener, falling to 0 at 16 u. */
export function loudnessAt(listener: Vec2, source: Vec2): number {
  return Math.max(0, 1 - groundDistance(listener, source) / EARSHOT_UNITS) ** 2;
}

/**
 * Plays at a loudness from 0 to 1. Does nothing while muted, before the first click or key, or within 0.05 s of the
 * same sound.
 */
export function playSound(sound: Sound, loudness = 1): void {
  const speaker = liveSpeaker();
  if (!speaker || loudness < 0.02) return;
  const { context } = speaker;
  if (context.currentTime - (lastPlayed.get(sound) ?? -Infinity) < REPEAT_SECONDS) return;
  lastPlayed.set(sound, context.currentTime);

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
      .linearRampToValueAtTime(gain * loudness, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    pitched.connect(envelope).connect(speaker.input);
    source.start(start);
    source.stop(end);
  }
}
