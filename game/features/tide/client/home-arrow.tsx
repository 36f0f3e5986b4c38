import { signal } from '@preact/signals';
import { t, type ClientHooks, type Game } from '@tidewake/client-core';
import { Glyph } from '@tidewake/client-core/ui';
import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { isTidal } from '../shared.ts';
import { homeBearing } from './home-bearing.ts';
import { measureLayout, placeMarker } from './marker-place.ts';
import { WayHome } from './way-home.ts';

const HOUSE = '....#.... ...###... ..#####.. .#######. ######### .#######. .###.###. .##...##. .##...##.';
/** Any nearer, and home itself is in sight. */
const SHOWN_BEYOND_UNITS = 14;
/** Pointing down over a landscape, the marker would pass for a pin on something ahead. */
const BEHIND_RADIANS = 2.1;
/** Measuring makes the browser lay the page out, which is too slow for every frame. */
const PLAN_EVERY_SECONDS = 0.25;

/** A marker that circles your hero and points the way to camp. */
export function createHomeArrow({ connection, camera }: Game) {
  const { hero } = connection;
  const wayHome = new WayHome();
  const style = signal('');
  const distance = signal(0);
  const behind = signal(false);
  const shown = signal(false);
  let layout = measureLayout();
  let nextPoint: Vec2 | undefined;
  let plannedSeconds = -Infinity;

  function pointAt(target: Vec2): void {
    const { view } = camera.rig;
    const bearing = homeBearing(view, hero.position, target);
    const pixel = camera.rig.worldToScreen(hero.position);
    const feet = { x: pixel.x / devicePixelRatio, y: pixel.y / devicePixelRatio };
    const { x, y } = placeMarker(bearing, layout, view.kind === 'orthographic' ? feet : undefined);
    style.value = `--bearing: ${bearing.toFixed(2)}rad; translate: ${Math.round(x)}px ${Math.round(y)}px`;
    behind.value = view.kind === 'perspective' && Math.abs(bearing) > BEHIND_RADIANS;
  }

  return {
    update({ nowSeconds }) {
      const { island: map } = connection;
      distance.value = Math.round(groundDistance(map.home, hero.position));
      const away =
        isTidal(map) && map.hasTerrain && hero.life === 'alive' && distance.value > SHOWN_BEYOND_UNITS;
      if (!away) nextPoint = undefined;
      else if (nowSeconds - plannedSeconds >= PLAN_EVERY_SECONDS) {
        plannedSeconds = nowSeconds;
        layout = measureLayout();
        nextPoint = wayHome.nextPoint(connection, hero.position);
      }
      shown.value = nextPoint !== undefined;
      if (nextPoint) pointAt(nextPoint);
    },
    Hud: () =>
      shown.value && (
        <div class="home-arrow" style={style} role="img" aria-label={t('The way home')}>
          <div class="pointer" />
          <Glyph picture={HOUSE} />
          <small>
            {t(behind.value ? '{distance} m behind you' : '{distance} m', { distance: distance.value })}
          </small>
        </div>
      ),
  } satisfies ClientHooks;
}
