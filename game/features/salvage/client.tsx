import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { floatText } from '@tidewake/client-core/effects';
import { heroHasSomethingToLose } from '@tidewake/client-core/picker';
import { defineSound, playSound, type Sound } from '@tidewake/client-core/sound';
import { PALETTE } from '@tidewake/client-core/stage';
import { toast } from '@tidewake/client-core/ui';
import type { Connection } from '@tidewake/netcode';
import { floorUnder } from '@tidewake/sim';
import hintsClient from '../hints/client.tsx';
import { isTidal, tide } from '../tide/shared.ts';
import { tideOf } from '../tide/shared/clock.ts';
import { isRiskyToLeave } from '../tide/shared/danger.ts';
import { salvageLessons } from './client/lessons.tsx';
import { leavingText, lossText } from './client/loss.ts';
import { Pickups } from './client/pickups.ts';
import { createPointer } from './client/pointer.ts';
import { createPurse } from './client/purse.tsx';
import { scrapActions } from './client/scrap.ts';
import { gearFoundEvent, salvage, salvageEvent, type LossCause } from './shared.ts';

const chime = (stepSeconds: number, ...pitches: number[]): Sound =>
  pitches.map((hz, index) => ({
    wave: 'triangle',
    hz,
    gain: 0.22,
    seconds: 0.3,
    delaySeconds: index * stepSeconds,
  }));

const SOUNDS = {
  gained: defineSound('salvage.gained', chime(0.06, 880, 1319)),
  banked: defineSound('salvage.banked', chime(0.07, 523, 659, 784, 1047, 1319)),
  lost: defineSound('salvage.lost', chime(0.14, 392, 311)),
  gear: defineSound('salvage.gear', chime(0.08, 659, 988, 1319, 1976)),
};

/** From above, the hero's name is in the way of anything lower. */
const TEXT_HEIGHT = { orthographic: 3, perspective: 1.8 };

const TEXTS = {
  gained: (amount: number) => `+${amount}`,
  banked: (amount: number) => t('{amount} banked!', { amount }),
};

function tollForLeaving(connection: Connection): LossCause | undefined {
  const { hero, island: map, data } = connection;
  if (hero.life !== 'alive') return 'death';
  if (!isTidal(map)) return undefined;
  const groundY = floorUnder(map, hero.position);
  return isRiskyToLeave(groundY, tideOf(connection), tide.configOf(data.world)) ? 'tide' : undefined;
}

export default defineClient(salvage, {
  setup(game, { config, use }) {
    const { connection } = game;
    const views = connection.track((state) => salvage.stateOf(state).pickups);
    const pickups = new Pickups(game, views);
    const pointer = createPointer(game, views);
    const purse = createPurse(connection);
    const leaveWarning = signal('');

    connection.on(salvageEvent, (event) => {
      playSound(SOUNDS[event.change]);
      if (event.change === 'banked') heroHasSomethingToLose();
      // A loss comes with a snap, so text in the world would be left behind.
      if (event.change === 'lost') return toast(lossText(event.cause, event.amount), 'loss');
      const { position } = connection.hero;
      floatText(TEXTS[event.change](event.amount), PALETTE.brass, {
        ...position,
        y: position.y + TEXT_HEIGHT[game.camera.rig.view.kind],
      });
    });
    connection.on(gearFoundEvent, ({ item }) => {
      playSound(SOUNDS.gear);
      toast(
        t('You found: {item}. It is in your bag.', { item: t(connection.items.get(item)?.name ?? item) }),
      );
    });
    game.leaveWarnings.add(() => leaveWarning.value);
    for (const action of scrapActions(connection)) game.itemActions.add(action);
    salvageLessons(connection, purse, pointer.hasTarget).forEach(use(hintsClient).addLesson);

    return {
      update({ nowSeconds, dtSeconds }) {
        pickups.update(nowSeconds);
        pointer.update(nowSeconds, dtSeconds);
        purse.update();
        leaveWarning.value = leavingText(
          tollForLeaving(connection),
          purse.carried.value,
          config.tideTollFrac,
        );
      },
      Hud: purse.Hud,
      dispose() {
        pickups.dispose();
        pointer.dispose();
      },
    };
  },
});
