import { effect, signal } from '@preact/signals';
import { mapIds } from '@tidewake/schema';
import { rulesOfMap } from '@tidewake/schema/internal';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { settings } from '../settings/settings.ts';
import { loadSounds } from './audio-files.ts';
import { startMixer } from './mixer.ts';
import { MusicPlayer } from './music.ts';
import { switchSpeakerOff, switchSpeakerOn } from './speaker.ts';

/** The follow view never turns. */
const FOLLOW_RIGHT = { x: 1, z: 0 };

/** Plays sounds and music while they are wanted, and the browser allows it. */
export function mount({ connection, camera }: EngineGame): ClientHooks {
  const { world } = connection.data;
  const listening = new AbortController();
  const map = signal(connection.island.id);
  const music = new MusicPlayer(world.audio);
  const mixer = startMixer({
    audio: world.audio,
    mapIds: mapIds(world),
    listener() {
      const { view } = camera.rig;
      const right = view.kind === 'perspective' ? view.right : FOLLOW_RIGHT;
      return { map: connection.island.id, at: connection.hero.position, right };
    },
  });
  loadSounds(world.audio);

  function follow(): void {
    const { muted, musicVolume } = settings.value;
    const isOn = !muted && !document.hidden && navigator.userActivation.hasBeenActive;
    const output = isOn ? switchSpeakerOn(settings.value) : undefined;
    if (!isOn) {
      mixer.silence();
      switchSpeakerOff();
    }
    music.follow(rulesOfMap(world, map.value).music ?? null, musicVolume > 0 ? output : undefined);
  }
  const stopFollowing = effect(follow);
  for (const type of ['pointerup', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, follow, { capture: true, signal: listening.signal });
  }
  connection.onMap((id) => {
    mixer.enterMap(id);
    map.value = id;
  });

  return {
    update: mixer.update,
    dispose() {
      listening.abort();
      stopFollowing();
      mixer.dispose();
      music.dispose();
      switchSpeakerOff();
    },
  };
}
