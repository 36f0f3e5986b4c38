import { signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import type { Tide } from '@tidewake/sim';
import type { Feature } from '../game/game.ts';
import { Corner } from '../ui/index.ts';
import { panelStatuses } from '../ui/panel-status.tsx';
import { isFloodComing } from './danger.ts';

const PHASE_NAMES = { low: 'Low tide', rising: 'Tide rising', high: 'High tide', falling: 'Tide falling' };
const NEXT_NAMES = { low: 'Flood in', rising: 'High in', high: 'Ebb in', falling: 'Low in' };

function countdownText({ phase, held, secondsLeft }: Tide): string {
  const seconds = Math.ceil(secondsLeft);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return held ? 'Held' : `${NEXT_NAMES[phase]} ${time}`;
}

export function createTideClock(connection: Connection) {
  const rules = connection.data.world.tide;
  const name = signal('');
  const countdown = signal('');
  const percent = signal(0);
  const floodComing = signal(false);

  function update(): void {
    const { tide } = connection;
    name.value = PHASE_NAMES[tide.phase];
    countdown.value = countdownText(tide);
    percent.value = Math.round(
      (100 * (tide.level - rules.lowLevel)) / (rules.highLevel - rules.lowLevel || 1),
    );
    floodComing.value = isFloodComing(tide, rules);
  }

  const Countdown = () => (
    <p class="tide-countdown" role="timer" data-danger={floodComing.value ? '' : undefined}>
      {countdown}
    </p>
  );

  update();
  return {
    update,
    Hud: () => (
      <Corner at="top-center">
        <div class="tide-clock plaque row">
          <div class="porthole" style={{ '--water': `${percent.value}%` }} />
          <div>
            <h2>{name}</h2>
            <Countdown />
          </div>
        </div>
      </Corner>
    ),
    dispose: panelStatuses.add(Countdown),
  } satisfies Feature;
}
