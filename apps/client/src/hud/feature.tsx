import type { Feature, Game } from '../game/game.ts';
import { Corner, toast } from '../ui/index.ts';
import { Company } from './company.tsx';
import { createHomeArrow } from './home-arrow.tsx';
import { createReadings, type Readings } from './readings.ts';
import { FLOOD_WARNING, TideClock } from './tide-clock.tsx';
import { Fallen, Health } from './vitals.tsx';
import './hud.css';

function Reconnecting({ readings }: { readings: Readings }) {
  if (!readings.reconnecting.value) return null;
  return (
    <Corner at="notice">
      <p class="warning plaque" role="alert">
        Connection lost. Reconnecting…
      </p>
    </Corner>
  );
}

export function mount(game: Game): Feature {
  const { connection } = game;
  const readings = createReadings(connection);
  const homeArrow = createHomeArrow(game);
  const stops = [
    connection.onNotice(toast),
    // On a phone, an open panel hides the HUD's own warning.
    readings.floodComing.subscribe((coming) => coming && game.controls.held.peek() && toast(FLOOD_WARNING)),
    connection.onSnap(({ heroId, reason }) => {
      if (heroId === connection.hero.id && reason === 'TideDeposit') toast('The tide set you ashore.');
    }),
  ];

  return {
    update({ nowSeconds }) {
      readings.update(nowSeconds);
      homeArrow.update();
    },
    Hud: () => (
      <>
        <Health
          readings={readings}
          name={connection.hero.name}
          max={connection.data.world.vitals.maxHealth}
        />
        <TideClock readings={readings} />
        <Company game={game} readings={readings} />
        <Reconnecting readings={readings} />
        <Fallen readings={readings} />
        <homeArrow.Hud />
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
