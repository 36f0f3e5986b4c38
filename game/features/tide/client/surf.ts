import { isSoundReplaced, playSound, type Speaker } from '@tidewake/client-core/sound';
import type { Connection } from '@tidewake/netcode';
import { MathUtils } from 'three';
import { isTidal, knowsTide } from '../shared.ts';
import { tideOf } from '../shared/clock.ts';

const WAVE_SECONDS = 6.5;
const EASE_SECONDS = 0.3;
/** The sea is faint from this far above it. */
const FAR_ABOVE_UNITS = 5;
const VIGOUR = { low: 0.35, rising: 1, high: 0.7, falling: 0.5 };

function startHiss(speaker: Speaker) {
  const { context } = speaker;
  const source = speaker.noise();
  const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: 400, Q: 0.4 });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(volume).connect(speaker.input);
  source.start();

  return {
    setStrength(strength: number): void {
      volume.gain.setTargetAtTime(0.02 + 0.2 * strength, context.currentTime, EASE_SECONDS);
      filter.frequency.setTargetAtTime(300 + 1500 * strength, context.currentTime, EASE_SECONDS);
    },
    stop: () => source.stop(),
  };
}

function startRecording() {
  const loop = playSound('tide.surf', { loop: true, loudness: 0 });
  return {
    setStrength: (strength: number) => void (loop.loudness = 0.1 + 0.9 * strength),
    stop: () => loop.stop(),
  };
}

/** The hiss of the sea: louder and brighter near the water, and most of all in the flood. */
export function startSurf(speaker: Speaker, connection: Connection) {
  const sound = isSoundReplaced('tide.surf') ? startRecording() : startHiss(speaker);

  return {
    update(): void {
      const { hero } = connection;
      const tide = tideOf(connection);
      const now = speaker.context.currentTime;
      const nearness = isTidal(connection.island)
        ? 1 - MathUtils.smoothstep(hero.position.y - tide.level, 0, FAR_ABOVE_UNITS)
        : 0;
      const wave = (0.5 + 0.5 * Math.sin((2 * Math.PI * now) / WAVE_SECONDS)) ** 2;
      const strength = VIGOUR[tide.phase] * (0.25 + 0.75 * nearness) * (0.35 + 0.65 * wave);
      sound.setStrength(knowsTide(connection) ? strength : 0);
    },
    stop: sound.stop,
  };
}
