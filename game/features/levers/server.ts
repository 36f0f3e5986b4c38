import { defineServer } from '@tidewake/server-core';
import useServer from '../use/server.ts';
import { levers, leversOn, type Lever } from './shared.ts';

/** A switch that has just been turned over stays so for this long: a second pull so soon was meant as the first. */
const SETTLE_MS = 500;

export default defineServer(levers, {
  setup(realm, { state, use }) {
    const all = realm.liveMaps.flatMap((map) => leversOn(map));
    if (all.length === 0) return undefined;
    const turnedAtMs = new Map<string, number>();
    const letGoOf = new Map<Lever, () => void>();

    function turnOver({ switch: name }: Lever, intent: string | undefined): void {
      const isOn = realm.switches.isSet(name);
      const isSettled = realm.nowMs - (turnedAtMs.get(name) ?? -Infinity) >= SETTLE_MS;
      if (!isSettled || intent === (isOn ? 'on' : 'off')) return;
      turnedAtMs.set(name, realm.nowMs);
      realm.switches.set(name, !isOn);
    }

    /** Another pull starts the time again. */
    function holdOn(lever: Lever): void {
      const release = realm.switches.hold(lever.switch);
      letGoOf.get(lever)?.();
      const cancel = realm.after(lever.seconds, letGo);
      letGoOf.set(lever, letGo);
      state.pulled.set(lever.id, realm.nowMs + 1000 * lever.seconds);

      function letGo(): void {
        cancel();
        release();
        letGoOf.delete(lever);
        state.pulled.delete(lever.id);
      }
    }

    use(useServer).add('lever', {
      things: leversOn,
      run: (_player, lever, intent) => (lever.seconds > 0 ? holdOn(lever) : turnOver(lever, intent)),
    });

    const untimed = all.filter(({ seconds }) => seconds === 0);
    return {
      // Their handles follow the switch, which another lever or a feature may have set.
      publish() {
        for (const { id, switch: name } of untimed) {
          const isOn = realm.switches.isSet(name);
          if (isOn === state.pulled.has(id)) continue;
          if (isOn) state.pulled.set(id, 0);
          else state.pulled.delete(id);
        }
      },
    };
  },
});
