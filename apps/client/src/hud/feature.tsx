import type { Feature, Game } from '../game/game.ts';
import { toast } from '../ui/index.ts';
import { Company } from './company.tsx';
import { Health } from './health.tsx';
import { lifePrompts } from './life-prompts.tsx';
import { createPromptSlot } from './prompt-slot.tsx';
import { prompts } from './prompts.ts';
import { createReadings } from './readings.ts';
import { Warning } from './warning.tsx';
import './hud.css';

export function mount(game: Game): Feature {
  const { connection } = game;
  const readings = createReadings(connection);
  const promptSlot = createPromptSlot();
  const stops = [
    promptSlot.dispose,
    connection.onNotice(toast),
    connection.onSnap(({ heroId, reason }) => {
      if (heroId === connection.hero.id && reason === 'DeathRespawn') toast('You died, and woke at home.');
    }),
    ...lifePrompts(readings).map((prompt) => prompts.add(prompt)),
    prompts.add({
      // Without a link, every other prompt is out of date.
      urgency: Infinity,
      applies: () => readings.reconnecting.value,
      View: () => <Warning>Connection lost. Reconnecting…</Warning>,
    }),
  ];

  return {
    update({ nowSeconds }) {
      readings.update(nowSeconds);
      promptSlot.update();
    },
    Hud: () => (
      <>
        <Health
          readings={readings}
          name={connection.hero.name}
          max={connection.data.world.vitals.maxHealth}
        />
        <Company game={game} readings={readings} />
        <promptSlot.Hud />
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
