import { RESPAWN } from '@tidewake/schema';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { URGENCY } from '../game/prompts.ts';
import { TURN_URGENCY } from '../game/turn.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import { hasToasts, toast } from '../ui/toast.ts';
import { Warning } from '../ui/warning.tsx';
import { PlayerList } from './player-list.tsx';
import { Health } from './health.tsx';
import { lifePrompts } from './life-prompts.tsx';
import { createPromptSlot } from './prompt-slot.tsx';
import { createReadings } from './readings.ts';
import './hud.css';

export function mount(game: EngineGame): ClientHooks {
  const { connection, prompts } = game;
  const readings = createReadings(connection);
  const promptSlot = createPromptSlot(game);
  connection.onNotice(toast);
  connection.onSnap(({ heroId, reason }) => {
    if (heroId === connection.hero.id && reason === RESPAWN)
      toast(
        connection.mapId === connection.data.world.start
          ? 'You died, and woke at home.'
          : 'You died, and woke where you came in.',
      );
  });
  for (const prompt of lifePrompts(readings)) prompts.add(prompt);
  prompts.add({
    // Without a link, every other prompt is out of date.
    urgency: Infinity,
    applies: () => readings.reconnecting.value || readings.stalled.value,
    View: () => (
      <Warning>
        {readings.stalled.value
          ? 'Bad connection. Waiting for the server…'
          : 'Connection lost. Reconnecting…'}
      </Warning>
    ),
  });
  prompts.add({
    urgency: URGENCY.emergency + 1,
    applies: () => readings.loadingMap.value,
    View: () => (
      <p class="plaque" role="status">
        Loading the way ahead…
      </p>
    ),
  });
  // A toast is soon gone, so on a small screen advice waits for it.
  prompts.add({
    urgency: TURN_URGENCY.toasts,
    applies: () => isSmallScreen() && hasToasts(),
    View: () => null,
  });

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
        <PlayerList game={game} readings={readings} />
        <promptSlot.Hud />
      </>
    ),
  };
}
