import type { HudData } from '../game/page-pieces.ts';
import { t } from '../text/index.ts';
import { Glyph, Meter } from '../ui/index.ts';

const HEART = '......... .###.###. ######### ######### ######### .#######. ..#####.. ...###... ....#....';
const LOW_HEALTH_FRAC = 0.3;

export function Health({ name, health, maxHealth }: HudData['Health']) {
  return (
    <div class="health plaque" data-low={health <= maxHealth * LOW_HEALTH_FRAC ? '' : undefined}>
      <bdi>{name}</bdi>
      <div class="row">
        <Glyph picture={HEART} />
        <Meter label={t('Health')} value={health} max={maxHealth} />
        <b>{health}</b>
      </div>
    </div>
  );
}
