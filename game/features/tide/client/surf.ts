import type { Speaker } from '@tidewake/client-core/sound';
import type { Connection } from '@tidewake/netcode';
import { MathUtils } from 'three';
import { isTidal } from '../shared.ts';
import { tideOf } from '../shared/clock.ts';

const WAVE_SECONDS = 6.5;
const EASE_SECONDS = 0.3;
/** The sea is faint from this far above it. */
const FAR_ABOVE_UNITS = 5;
const VIGOUR = { low: 0.35, rising: 1, high: 0.7, falling: 0.5 };

/** The hiss of the sea: louder and brighter near the water, and most of all in the flood. */
export function startSurf(speaker: Speaker, connection: Connection) {
  const { context } = speaker;
  const source = speaker.noise();
  const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: 400, Q: 0.4 });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(volume).connect(speaker.input);
  source.start();

  return {
    update(): void {
      const { hero } = connection;
      const tide = tideOf(connection);
      const now = context.currentTime;
      const nearness = isTidal(connection.island)
        ? 1 - MathUtils.smoothstep(hero.position.y - tide.level, 0, FAR_ABOVE_UNITS)
        : 0;
      const wave = (0.5 + 0.5 * Math.sin((2 * Math.PI * now) / WAVE_SECONDS)) ** 2;
      const strength = VIGOUR[tide.phase] * (0.25 + 0.75 * nearness) * (0.35 + 0.65 * wave);
      volume.gain.setTargetAtTime(0.02 + 0.2 * strength, now, EASE_SECONDS);
      filter.frequency.setTargetAtTime(300 + 1500 * strength, now, EASE_SECONDS);
    },
    stop: () => source.stop(),
  };
}
