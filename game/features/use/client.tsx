import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { Corner, errorText, toast } from '@tidewake/client-core/ui';
import { text, type Text } from '@tidewake/schema';
import { groundDistance, type GameMap } from '@tidewake/sim';
import { idOf, use, useRequest, type Usable } from './shared.ts';
import { canReach } from './shared/reach.ts';

const HAND = '...#..... ...#..... ...#..... ...####.. #..###### ##.###### .######## ..######. ...#####.';
/** A second press on the same thing within this time is the same press. */
const DOUBLE_TAP_MS = 500;

/** How one kind of thing is offered to the player. */
export interface UseOffer<Thing extends Usable> {
  /** Those on a map. Give the same list as the server part does. It is asked in every frame. */
  things(map: GameMap): readonly Thing[];
  /** What the prompt says, such as "Open the chest". With undefined, the thing is not offered. */
  label(thing: Thing): Text | string | undefined;
  /** What the player means by the press, such as "open", for the server's `run`. Two who both mean that do not undo each other. */
  intent?(thing: Thing): string;
  /** Runs at the press, so that the thing can move and sound at once. `answered` resolves when the server has agreed or refused. */
  pressed?(thing: Thing, answered: Promise<void>): void;
}

interface Target {
  distance: number;
  label: Text | string;
  press(): void;
}

export default defineClient(use, {
  actions: { use: { title: text('Use'), keyboard: ['KeyX'], pad: ['Pad11'], touch: HAND, yields: true } },

  setup({ connection, controls, createRegistry }) {
    /** Each gives its kind's nearest thing, if that is nearer than the best so far, and otherwise that best. */
    const finders = createRegistry<(best: Target | undefined) => Target | undefined>();
    const busy = new Set<string>();
    const prompt = signal<string | undefined>(undefined);

    function add<Thing extends Usable>(kind: string, offer: UseOffer<Thing>): void {
      function press(thing: Thing, id: string): void {
        const key = `${kind} ${id}`;
        if (busy.has(key)) return;
        busy.add(key);
        const answered = connection
          .request(useRequest, { kind, id, intent: offer.intent?.(thing) })
          .catch((error: unknown) => void toast(errorText(error)));
        setTimeout(() => void answered.then(() => busy.delete(key)), DOUBLE_TAP_MS);
        offer.pressed?.(thing, answered);
      }

      finders.add((best) => {
        const { island: map, hero } = connection;
        offer.things(map).forEach((thing, index) => {
          const at = map.placeOf(thing);
          const distance = groundDistance(hero.position, at);
          if ((best && best.distance <= distance) || !canReach(map, hero.position, at)) return;
          const label = offer.label(thing);
          if (label !== undefined) best = { distance, label, press: () => press(thing, idOf(thing, index)) };
        });
        return best;
      });
    }

    function nearest(): Target | undefined {
      if (connection.hero.life !== 'alive' || connection.isLoadingMap || controls.held.value)
        return undefined;
      return finders.all.reduce<Target | undefined>((best, find) => find(best) ?? best, undefined);
    }

    controls.onPress('use', () => nearest()?.press());
    controls.showTouchButton('use', () => prompt.value !== undefined);

    return {
      api: { add },
      update() {
        const target = nearest();
        prompt.value = target && t(target.label);
      },
      // It is not among `game.prompts`, where a standing instruction or a warning would hide it.
      Hud: () =>
        prompt.value !== undefined && (
          <Corner at="bottom-center" order={10}>
            <p class="plaque row" role="status">
              <kbd>{controls.label('use')}</kbd> <b>{prompt.value}</b>
            </p>
          </Corner>
        ),
    };
  },
});
