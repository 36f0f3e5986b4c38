import type { ClientHooks } from '@tidewake/client-core';
import { defineSound, liveSpeaker, playSound } from '@tidewake/client-core/sound';
import type { Connection } from '@tidewake/netcode';
import { knowsTide, tide } from '../shared.ts';
import { tideOf } from '../shared/clock.ts';
import { isFloodComing } from '../shared/danger.ts';
import { startSurf } from './surf.ts';

const SURF_EVERY_SECONDS = 0.2;

/** Two double strokes of a ship's bell. */
const FLOOD_BELL = defineSound(
  'tide.bell',
  [0, 0.28, 1, 1.28].flatMap((delaySeconds) => [
    { wave: 'sine', hz: 784, gain: 0.22, seconds: 1.8, delaySeconds },
    { wave: 'sine', hz: 1882, gain: 0.08, seconds: 0.9, delaySeconds },
    { wave: 'sine', hz: 2760, gain: 0.04, seconds: 0.4, delaySeconds },
  ]),
);

/** The surf, and a bell before each flood. */
export function createSounds(connection: Connection) {
  let surf: ReturnType<typeof startSurf> | undefined;
  let surfAtSeconds = 0;
  let rung = false;

  return {
    update({ nowSeconds }) {
      const now = tideOf(connection);
      const due =
        knowsTide(connection) &&
        now.phase === 'low' &&
        isFloodComing(now, tide.configOf(connection.data.world));
      if (due && !rung) playSound(FLOOD_BELL);
      rung = due;

      const speaker = liveSpeaker();
      if (!speaker || nowSeconds - surfAtSeconds < SURF_EVERY_SECONDS) return;
      surfAtSeconds = nowSeconds;
      (surf ??= startSurf(speaker, connection)).update();
    },
    dispose: () => surf?.stop(),
  } satisfies ClientHooks;
}
