import { effect } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import { settings } from '../settings/settings.ts';
import { switchSpeaker } from './speaker.ts';

/** Turns the speaker on while sound is wanted, and the browser allows it. */
export function mount(): ClientHooks {
  const listening = new AbortController();

  const follow = () =>
    switchSpeaker(!settings.value.muted && !document.hidden && navigator.userActivation.hasBeenActive);
  const stopFollowing = effect(follow);
  for (const type of ['pointerup', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, follow, { signal: listening.signal });
  }

  return {
    dispose() {
      listening.abort();
      stopFollowing();
      switchSpeaker(false);
    },
  };
}
