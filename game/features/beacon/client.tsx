import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { defineSound, playSound, type Sound } from '@tidewake/client-core/sound';
import { LowPolyModel } from '@tidewake/client-core/terrain';
import { Corner, Glyph, Meter, toast } from '@tidewake/client-core/ui';
import { createRandom, groundDistance } from '@tidewake/sim';
import hintsClient from '../hints/client.tsx';
import islandClient from '../island/client.ts';
import { campRadiusOf } from '../island/shared.ts';
import { plinth } from './client/plinth.ts';
import { Tower } from './client/tower.ts';
import { BEACON_STAGES, beacon } from './shared.ts';
import { beaconStage } from './shared/stage.ts';
import './client/beacon.css';

const LIGHTHOUSE =
  '....#.... #..###..# .#.#.#.#. ..#####.. ...###... ...###... ..#####.. ..##.##.. .###.###.';

const fanfare = (...pitches: number[]): Sound =>
  pitches.flatMap((hz, index) => {
    const note = { seconds: index === pitches.length - 1 ? 1.6 : 0.35, delaySeconds: 0.45 + index * 0.15 };
    return [
      { ...note, wave: 'triangle', hz, gain: 0.25 },
      { ...note, wave: 'sawtooth', hz: hz / 2, gain: 0.05 },
    ];
  });
const GROWN = defineSound('beacon.grown', fanfare(392, 523, 659));
const LIT = defineSound('beacon.lit', fanfare(392, 523, 659, 784, 659, 784, 1047));

export default defineClient(beacon, {
  setup({ connection, stage }, { config: rules, use }) {
    const { hero, data } = connection;
    let tower: Tower | undefined;
    const round = signal(0);
    const progress = signal(0);
    const lit = signal(false);

    function announce(now: { round: number; progress: number }): void {
      const reached = beaconStage(now.progress, rules);
      if (now.round > round.value) {
        playSound(LIT);
        toast(t('The beacon is lit! A new round begins.'));
      } else if (reached > beaconStage(progress.value, rules)) {
        playSound(GROWN);
        toast(t('The beacon grows: stage {stage} of {stages}.', { stage: reached, stages: BEACON_STAGES }));
      }
    }

    use(hintsClient).addLesson({
      id: 'beacon',
      urgency: 5,
      Text: () => (
        <>
          {t('Banked salvage builds the beacon.')} <b>{t('Light it, and everyone in the room gets gear.')}</b>
        </>
      ),
      applies: () =>
        !lit.value &&
        progress.value > 0 &&
        tower !== undefined &&
        groundDistance(hero.position, connection.island.home) < 2 * campRadiusOf(data.world),
    });

    return {
      update({ nowSeconds, dtSeconds }) {
        const now = beacon.stateOf(connection.state);
        if (now.round === 0) return;
        if (round.value > 0) announce(now);
        round.value = now.round;
        progress.value = Math.min(now.progress, rules.goal);
        lit.value = now.lit;
        tower?.update(
          now.lit ? BEACON_STAGES - 1 : beaconStage(now.progress, rules),
          now.lit,
          nowSeconds,
          dtSeconds,
        );
      },
      Hud: () => (
        <Corner at="top-left" order={20}>
          <div
            class="beacon plaque row"
            style={{ '--stages': BEACON_STAGES }}
            title={t('The beacon, round {round}', { round: round.value })}
          >
            <Glyph picture={LIGHTHOUSE} />
            <Meter label={t('Beacon')} value={lit.value ? rules.goal : progress.value} max={rules.goal} />
            <small>{lit.value ? t('Lit!') : `${progress.value}/${rules.goal}`}</small>
          </div>
        </Corner>
      ),
      enterMap({ island: map }) {
        const { site, hasPlinth } = beacon.layoutOf(map) ?? {};
        tower = site && new Tower(stage.scene, site);
        if (site && hasPlinth)
          use(islandClient).addScenery(plinth(new LowPolyModel(createRandom(0))), {
            ...site,
            yaw: 0,
            scale: 1,
          });
        return { dispose: () => tower?.dispose() };
      },
    };
  },
});
