import { signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import { gearFoundEvent, salvageEvent, type LossCause } from '@tidewake/schema';
import { lessons } from '../coach/lessons.ts';
import { floatText } from '../effects/index.ts';
import type { Feature, Game } from '../game/game.ts';
import { leaveWarnings } from '../hud/leave-warnings.tsx';
import { itemActions } from '../inventory/item-actions.ts';
import { heroHasSomethingToLose } from '../picker/index.ts';
import { playSound, type Sound } from '../sound/index.ts';
import { PALETTE } from '../stage/index.ts';
import { isRiskyToLeave } from '../tide/danger.ts';
import { toast } from '../ui/index.ts';
import { salvageLessons } from './lessons.tsx';
import { leavingText, lossText } from './loss.ts';
import { Pickups } from './pickups.ts';
import { createPointer } from './pointer.ts';
import { createPurse } from './purse.tsx';
import { scrapAction } from './scrap.ts';

const chime = (stepSeconds: number, ...pitches: number[]): Sound =>
  pitches.map((hz, index) => ({
    wave: 'triangle',
    hz,
    gain: 0.22,
    seconds: 0.3,
    delaySeconds: index * stepSeconds,
  }));

const SOUNDS = {
  gained: chime(0.06, 880, 1319),
  banked: chime(0.07, 523, 659, 784, 1047, 1319),
  lost: chime(0.14, 392, 311),
  gear: chime(0.08, 659, 988, 1319, 1976),
};

/** From above, the hero's name is in the way of anything lower. */
const TEXT_HEIGHT = { orthographic: 3, perspective: 1.8 };

const TEXTS = {
  gained: (amount: number) => `+${amount}`,
  banked: (amount: number) => `${amount} banked!`,
};

function tollForLeaving({ hero, island, tide, data }: Connection): LossCause | undefined {
  if (hero.life !== 'alive') return 'death';
  const groundY = island.heightAt(hero.position.x, hero.position.z);
  return isRiskyToLeave(groundY, tide, data.world.tide) ? 'tide' : undefined;
}

export function mount(game: Game): Feature {
  const { connection } = game;
  const views = connection.track((state) => state.pickups);
  const pickups = new Pickups(game, views);
  const pointer = createPointer(game, views);
  const purse = createPurse(connection);
  const leaveWarning = signal('');

  const stops = [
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
    }),
    connection.on(gearFoundEvent, ({ item }) => {
      playSound(SOUNDS.gear);
      toast(`You found: ${connection.items.get(item)?.name ?? item}. It is in your bag.`);
    }),
    leaveWarnings.add(leaveWarning),
    itemActions.add(scrapAction(connection)),
    ...salvageLessons(connection, purse, pointer.hasTarget).map((lesson) => lessons.add(lesson)),
  ];

  return {
    update({ nowSeconds, dtSeconds }) {
      pickups.update(nowSeconds);
      pointer.update(nowSeconds, dtSeconds);
      purse.update();
      const { tideTollFrac } = connection.data.world.salvage;
      leaveWarning.value = leavingText(tollForLeaving(connection), purse.carried.value, tideTollFrac);
    },
    Hud: purse.Hud,
    dispose() {
      for (const stop of stops) stop();
      pickups.dispose();
      pointer.dispose();
    },
  };
}
