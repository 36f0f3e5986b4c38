import { defineClient } from '@tidewake/client-core';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { text } from '@tidewake/schema';
import { MathUtils } from 'three';
import useClient from '../use/client.tsx';
import { drawLevers } from './client/draw-levers.ts';
import { levers, leversOn, type Lever } from './shared.ts';

/** A ratchet and a thud, which last until the switch takes effect. */
const PULL = defineSound('levers.pull', [
  { wave: 'noise', hz: 1800, gain: 0.35, seconds: 0.05 },
  { wave: 'noise', hz: 1500, gain: 0.35, seconds: 0.05, delaySeconds: 0.1 },
  { wave: 'noise', hz: 1200, gain: 0.35, seconds: 0.05, delaySeconds: 0.2 },
  { wave: 'triangle', hz: 150, endHz: 60, gain: 0.4, seconds: 0.35, delaySeconds: 0.3 },
]);
const TICK = defineSound('levers.tick', [{ wave: 'square', hz: 900, gain: 0.06, seconds: 0.04 }]);
const PULL_SECONDS = 0.35;
const PROMPT = text('Pull the lever');

export default defineClient(levers, {
  setup({ connection, stage }, { use }) {
    const endMsOf = ({ id }: Lever) => levers.stateOf(connection.state).pulled.get(id);
    /** Where this player has just pulled a handle to. It stays there until the server answers. */
    const guesses = new Map<Lever, number>();
    /** Each lever's `endMsOf` as of its last sound. */
    const heard = new Map<Lever, number | undefined>();
    const turnsOn = (lever: Lever) => lever.seconds > 0 || endMsOf(lever) === undefined;
    const from = (lever: Lever) => ({ at: connection.island.placeOf(lever) });

    use(useClient).add('lever', {
      things: leversOn,
      label: () => PROMPT,
      intent: (lever) => (turnsOn(lever) ? 'on' : 'off'),
      pressed(lever, answered) {
        guesses.set(lever, Number(turnsOn(lever)));
        playSound(PULL, from(lever));
        void answered.then(() => {
          guesses.delete(lever);
          heard.set(lever, endMsOf(lever));
        });
      },
    });

    /** A timed lever's handle creeps back, and so shows the time that is left. */
    function pulledFracOf(lever: Lever): number {
      const endMs = endMsOf(lever);
      if (endMs === undefined) return 0;
      return endMs === 0 ? 1 : MathUtils.clamp((endMs - connection.roomMs) / (1000 * lever.seconds), 0, 1);
    }

    function sound(lever: Lever, lastMs: number): void {
      const endMs = endMsOf(lever);
      if (endMs !== heard.get(lever) && !guesses.has(lever)) {
        heard.set(lever, endMs);
        if (endMs !== undefined || lever.seconds === 0) playSound(PULL, from(lever));
      }
      if (endMs && Math.ceil((endMs - connection.roomMs) / 1000) < Math.ceil((endMs - lastMs) / 1000))
        playSound(TICK, from(lever));
    }

    return {
      enterMap(terrain) {
        const all = leversOn(terrain.island);
        if (all.length === 0) return undefined;
        const drawing = drawLevers(stage.scene, terrain, all);
        const handles = all.map((lever) => ({ lever, pulledFrac: pulledFracOf(lever) }));
        for (const lever of all) heard.set(lever, endMsOf(lever));
        let lastMs = connection.roomMs;

        return {
          update({ dtSeconds }) {
            const most = dtSeconds / PULL_SECONDS;
            for (const handle of handles) {
              const { lever } = handle;
              const wanted = guesses.get(lever) ?? pulledFracOf(lever);
              handle.pulledFrac += MathUtils.clamp(wanted - handle.pulledFrac, -most, most);
              sound(lever, lastMs);
              if (lever.visible) drawing.add(lever, handle.pulledFrac);
            }
            drawing.flush();
            lastMs = connection.roomMs;
          },
          dispose: drawing.dispose,
        };
      },
    };
  },
});
