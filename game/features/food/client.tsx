import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { burst, type Burst } from '@tidewake/client-core/effects';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { Corner, Glyph, errorText, toast } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { eatRequest, food, healsOf, nextFood } from './shared.ts';

const APPLE = '.....##.. ....#.... .###.###. ######### ######### ######### ######### .#######. ..##.##..';
const BITES = defineSound(
  'food.eat',
  [0, 0.13, 0.26].map((delaySeconds, bite) => ({
    wave: 'triangle',
    hz: 220 + 70 * bite,
    gain: 0.25,
    seconds: 0.09,
    delaySeconds,
  })),
);
const HEALED: Burst = {
  colours: ['#8cf07a', '#fffaf0'],
  count: 14,
  size: 0.11,
  speed: 1.2,
  rise: 2,
  gravity: -1,
  seconds: 0.8,
};

export default defineClient(food, {
  actions: {
    eat: {
      title: text('Eat'),
      keyboard: ['KeyF'],
      pad: ['Pad14'],
      yields: true,
      available: (data) => data.items.items.some(healsOf),
    },
  },
  setup({ connection, controls, itemActions }) {
    if (![...connection.items.values()].some(healsOf)) return undefined;
    const bag = signal(connection.bag);

    async function eat({ uid }: OwnedItem): Promise<void> {
      await connection.request(eatRequest, { uid });
      playSound(BITES);
      burst(HEALED, connection.hero.position);
    }

    function eatNext(): void {
      const next = nextFood(connection.bag, connection.items);
      if (next) eat(next).catch((error: unknown) => toast(errorText(error)));
      else toast(t('You have nothing to eat.'));
    }

    controls.onPress('eat', eatNext);
    itemActions.add({
      applies: (item) => healsOf(item) > 0,
      primary: true,
      label: (item) => t('Eat for {health} health', { health: healsOf(item) }),
      run: eat,
    });

    /** It shows while there is food in the bag, and is how a touch screen eats. */
    function EatButton() {
      const meals = bag.value.filter(({ item }) => healsOf(connection.items.get(item)) > 0);
      if (meals.length === 0) return null;
      const count = meals.reduce((sum, meal) => sum + (meal.count ?? 1), 0);
      const key = controls.device.value !== 'touch' && controls.label('eat');
      // On a press, since a second finger makes no click while the first is steering. It never takes the focus.
      const onPointerDown = (event: PointerEvent) => {
        event.preventDefault();
        if (event.button === 0) eatNext();
      };
      return (
        <Corner at="top-left" order={30}>
          <button type="button" class="plaque" tabIndex={-1} onPointerDown={onPointerDown}>
            <Glyph picture={APPLE} />
            {t('Eat ({count})', { count })}
            {key && <kbd>{key}</kbd>}
          </button>
        </Corner>
      );
    }

    return { update: () => void (bag.value = connection.bag), Hud: EatButton };
  },
});
