import { defineSound } from '@tidewake/client-core/sound';

/** A sound for a game whose `world.json` gives no file under that name. */
export const beep = (name: string, hz: number, endHz = hz) =>
  defineSound(name, [{ wave: 'triangle', hz, endHz, gain: 0.2, seconds: 0.25 }]);
