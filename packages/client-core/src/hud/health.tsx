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
