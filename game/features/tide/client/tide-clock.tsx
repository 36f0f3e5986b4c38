import { signal } from '@preact/signals';
import { t, type ClientHooks, type Game } from '@tidewake/client-core';
import { Corner } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import { knowsTide, tide } from '../shared.ts';
import { tideOf, type Tide } from '../shared/clock.ts';
import { isFloodComing } from '../shared/danger.ts';

const PHASE_NAMES = {
  low: text('Low tide'),
  rising: text('Tide rising'),
  high: text('High tide'),
  falling: text('Tide falling'),
};
const COUNTDOWNS = {
  low: text('Flood in {time}'),
  rising: text('High in {time}'),
  high: text('Ebb in {time}'),
  falling: text('Low in {time}'),
};

function countdownText({ phase, held, secondsLeft }: Tide): string {
  const seconds = Math.ceil(secondsLeft);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return held ? t('Held') : t(COUNTDOWNS[phase], { time });
}

export function createTideClock({ connection, panelStatuses }: Game) {
  const rules = tide.configOf(connection.data.world);
  const isShown = signal(true);
  const name = signal('');
  const countdown = signal('');
  const percent = signal(0);
  const floodComing = signal(false);

  function update(): void {
    isShown.value = knowsTide(connection);
    const now = tideOf(connection);
    name.value = t(PHASE_NAMES[now.phase]);
    countdown.value = countdownText(now);
    percent.value = Math.round(
      (100 * (now.level - rules.lowLevel)) / (rules.highLevel - rules.lowLevel || 1),
    );
    floodComing.value = isFloodComing(now, rules);
  }

  const Countdown = () =>
    isShown.value && (
      <p class="tide-countdown" role="timer" data-danger={floodComing.value ? '' : undefined}>
        {countdown}
      </p>
    );

  panelStatuses.add(Countdown);
  update();
  return {
    update,
    Hud: () =>
      isShown.value && (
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
  } satisfies ClientHooks;
}
