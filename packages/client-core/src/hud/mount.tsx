import { noticeEvent } from '@tidewake/schema/internal';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import { TURN_URGENCY } from '../game/turn.ts';
import { t } from '../text/index.ts';
import { Corner } from '../ui/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';
import { hasToasts, toast } from '../ui/toast.ts';
import { Health } from './health.tsx';
import { addLifePrompts } from './life-prompts.tsx';
import { addLinkPrompts } from './link-prompts.tsx';
import { createPlayers } from './players.tsx';
import { createPromptSlot } from './prompt-slot.tsx';
import { createReadings } from './readings.ts';
import './hud.css';

export function mount(game: EngineGame): ClientHooks {
  const { connection, prompts } = game;
  const readings = createReadings(connection);
  const promptSlot = createPromptSlot(game);
  const Players = createPlayers(game, readings);
  const HealthPiece = hudPiece(game, 'Health', Health);
  connection.on(noticeEvent, ({ text, source }) => toast(t(source ?? text)));
  addLifePrompts(game, readings);
  addLinkPrompts(game, readings);
  // A toast is soon gone, so on a small screen advice waits for it.
  prompts.add({
    urgency: TURN_URGENCY.toasts,
    applies: () => isSmallScreen() && hasToasts(),
    View: () => null,
  });

  const HealthCorner = () => (
    <Corner at="top-left">
      <HealthPiece
        name={readings.name.value}
        health={readings.health.value}
        maxHealth={readings.maxHealth.value}
      />
    </Corner>
  );

  return {
    update({ nowSeconds }) {
      readings.update(nowSeconds);
      promptSlot.update();
    },
    Hud: () => (
      <>
        <HealthCorner />
        <Players />
        <promptSlot.Hud />
      </>
    ),
  };
}
