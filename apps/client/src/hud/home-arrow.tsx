import { signal } from '@preact/signals';
import type { Feature, Game } from '../game/game.ts';
import { Glyph } from '../ui/index.ts';
import { homeBearing } from './home-bearing.ts';

const HOUSE = '....#.... ...###... ..#####.. .#######. ######### .#######. .###.###. .##...##. .##...##.';
/** In camp radii. Any nearer, and the camp itself is in sight. */
const SHOWN_BEYOND = 1.75;

/** A marker that circles the middle of the screen and points at the camp. */
export function createHomeArrow({ connection, camera }: Game) {
  const style = signal('');
  const distance = signal(0);
  const away = signal(false);

  return {
    update() {
      const { position, life } = connection.hero;
      const { home } = connection.island;
      distance.value = Math.round(Math.hypot(home.x - position.x, home.z - position.z));
      away.value =
        life === 'alive' && distance.value > connection.data.world.vitals.campRadius * SHOWN_BEYOND;
      if (away.value)
        style.value = `--bearing: ${homeBearing(camera.rig.view, position, home).toFixed(2)}rad`;
    },
    Hud: () =>
      away.value && (
        <div class="home-arrow" style={style} role="img" aria-label="The way home">
          <div class="pointer" />
          <Glyph picture={HOUSE} />
          <small>{distance} m</small>
        </div>
      ),
  } satisfies Feature;
}
