import { effect } from '@preact/signals';
import type { Feature, Game } from '../game/game.ts';
import { settings } from '../settings/settings.ts';
import { liveSpeaker, switchSpeaker } from './speaker.ts';
import { startSurf } from './surf.ts';
import { playSound, type Sound } from './synth.ts';

const SURF_EVERY_SECONDS = 0.2;

/** Two double strokes of a ship's bell. */
const FLOOD_BELL: Sound = [0, 0.28, 1, 1.28].flatMap((delaySeconds) => [
  { wave: 'sine', hz: 784, gain: 0.22, seconds: 1.8, delaySeconds },
  { wave: 'sine', hz: 1882, gain: 0.08, seconds: 0.9, delaySeconds },
  { wave: 'sine', hz: 2760, gain: 0.04, seconds: 0.4, delaySeconds },
]);

export function mount({ connection }: Game): Feature {
  const listening = new AbortController();
  let surf: ReturnType<typeof startSurf> | undefined;
  let surfAtSeconds = 0;
  let warned = false;

  const follow = () =>
    switchSpeaker(!settings.value.muted && !document.hidden && navigator.userActivation.hasBeenActive);
  const stopFollowing = effect(follow);
  for (const type of ['pointerup', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, follow, { signal: listening.signal });
  }

  return {
    update({ nowSeconds }) {
      const { phase, held, secondsLeft } = connection.tide;
      const floodComing =
        phase === 'low' && !held && secondsLeft <= connection.data.world.tide.warningSeconds;
      if (floodComing && !warned) playSound(FLOOD_BELL);
      warned = floodComing;

      const speaker = liveSpeaker();
      if (!speaker || nowSeconds - surfAtSeconds < SURF_EVERY_SECONDS) return;
      surfAtSeconds = nowSeconds;
      (surf ??= startSurf(speaker, connection)).update();
    },
    dispose() {
      listening.abort();
      stopFollowing();
      surf?.stop();
      switchSpeaker(false);
    },
  };
}
