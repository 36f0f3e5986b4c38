import { signal } from '@preact/signals';
import { URGENCY, t, type ClientHooks, type Game } from '@tidewake/client-core';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { Meter, Warning } from '@tidewake/client-core/ui';
import { floorUnder } from '@tidewake/sim';
import { isTidal, tide } from '../shared.ts';
import { tideOf } from '../shared/clock.ts';
import { dangerAt } from '../shared/danger.ts';

const GULP = defineSound(
  'tide.gulp',
  [0, 0.16].map((delaySeconds) => ({
    wave: 'sine',
    hz: 180,
    endHz: 520,
    gain: 0.35,
    seconds: 0.14,
    delaySeconds,
  })),
);

/** Warns a hero whom the flood will reach, and one who is out of their depth. */
export function createWarnings({ connection, prompts }: Game) {
  const { hero } = connection;
  const rules = tide.configOf(connection.data.world);
  const deepSeconds = signal(0);
  const danger = () =>
    hero.life === 'alive' && isTidal(connection.island)
      ? dangerAt(floorUnder(connection.island, hero.position), tideOf(connection), rules)
      : undefined;

  function TooDeep() {
    const percentLeft = Math.max(0, Math.round(100 * (1 - deepSeconds.value / rules.sweepAfterSeconds)));
    return (
      <div class="too-deep warning plaque">
        <p role="alert">{t('Too deep! Get to the shallows!')}</p>
        <Meter label={t('Time before the tide takes you')} value={percentLeft} max={100} />
      </div>
    );
  }

  prompts.add({
    urgency: URGENCY.emergency,
    applies: () => danger() === 'deep' && deepSeconds.value > 0,
    View: TooDeep,
  });
  prompts.add({
    urgency: URGENCY.warning,
    applies: () => danger() === 'flood',
    View: () => <Warning>{t('The flood is coming. Head uphill!')}</Warning>,
  });

  return {
    update({ dtSeconds }) {
      const deep = danger() === 'deep';
      // As on the server, the count waits while the hero is in the air.
      if (deep && hero.position.y > tideOf(connection).level) return;
      if (deep && deepSeconds.value === 0) playSound(GULP);
      deepSeconds.value = deep ? deepSeconds.value + dtSeconds : 0;
    },
  } satisfies ClientHooks;
}
