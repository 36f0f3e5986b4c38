import { Corner, Glyph, Meter } from '../ui/index.ts';
import type { Readings } from './readings.ts';

const HEART = '......... .###.###. ######### ######### ######### .#######. ..#####.. ...###... ....#....';
const LOW_HEALTH_FRAC = 0.3;

export function Health({ readings, name, max }: { readings: Readings; name: string; max: number }) {
  const health = readings.health.value;
  return (
    <Corner at="top-left">
      <div class="health plaque" data-low={health <= max * LOW_HEALTH_FRAC ? '' : undefined}>
        <bdi>{name}</bdi>
        <div class="row">
          <Glyph picture={HEART} />
          <Meter label="Health" value={health} max={max} />
          <b>{health}</b>
        </div>
      </div>
    </Corner>
  );
}

export function Fallen({ readings }: { readings: Readings }) {
  const life = readings.life.value;
  if (life === 'alive') return null;
  const helped = readings.revivePercent.value;
  const advice = helped > 0 ? 'A friend is helping you up.' : 'A friend nearby can help you up.';
  return (
    <Corner at="notice" order={1}>
      <div class="fallen plaque">
        <h2>
          <span role="alert">{life === 'downed' ? 'You are down' : 'You have died'}</span>{' '}
          <span role="timer">{readings.lifeSecondsLeft} s</span>
        </h2>
        <p>{life === 'downed' ? advice : 'You will wake at home.'}</p>
        {helped > 0 && <Meter label="Being helped up" value={helped} max={100} />}
      </div>
    </Corner>
  );
}
