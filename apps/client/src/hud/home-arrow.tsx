import { signal } from '@preact/signals';
import { groundDistance } from '@tidewake/sim';
import type { Feature, Game } from '../game/game.ts';
import { Glyph } from '../ui/index.ts';
import { homeBearing } from './home-bearing.ts';

const HOUSE = '....#.... ...###... ..#####.. .#######. ######### .#######. .###.###. .##...##. .##...##.';
/** In camp radii. Any nearer, and the camp itself is in sight. */
const SHOWN_BEYOND = 1.75;
/** Pointing down over a landscape, the marker would pass for a pin on something ahead. */
const BEHIND_RADIANS = 2.1;

/** A marker that circles your hero and points at the camp. */
export function createHomeArrow({ connection, camera }: Game) {
  const style = signal('');
  const distance = signal(0);
  const behind = signal(false);
  const away = signal(false);

  return {
    update() {
      const { position, life } = connection.hero;
      const { home } = connection.island;
      distance.value = Math.round(groundDistance(home, position));
      away.value =
        life === 'alive' && distance.value > connection.data.world.vitals.campRadius * SHOWN_BEYOND;
      if (!away.value) return;
      const { view } = camera.rig;
      const bearing = homeBearing(view, position, home);
      const feet = camera.rig.worldToScreen(position);
      const [x, y] = [feet.x, feet.y].map((pixels) => Math.round(pixels / devicePixelRatio));
      style.value = `--bearing: ${bearing.toFixed(2)}rad; --feet-x: ${x}px; --feet-y: ${y}px`;
      behind.value = view.kind === 'perspective' && Math.abs(bearing) > BEHIND_RADIANS;
    },
    Hud: () =>
      away.value && (
        <div class="home-arrow" data-camera={camera.mode} style={style} role="img" aria-label="The way home">
          <div class="pointer" />
          <Glyph picture={HOUSE} />
          <small>
            {distance} m{behind.value && ' behind you'}
          </small>
        </div>
      ),
  } satisfies Feature;
}
