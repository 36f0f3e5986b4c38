import { createRandom } from '@tidewake/sim';
import { MathUtils, NearestFilter, NearestMipmapLinearFilter, type Texture } from 'three';
import { Tile } from '../tile.ts';

/** The tile has one texel for each art pixel of the follow view. */
export const TILE_UNITS = 16;
const TILE_SIDE = 512;
const [BLADES, GRIT, RIPPLES, FRAY] = [0, 1, 2, 3];

/** The ground's pixel art: grass blades, grit, the ripples of wet mud, and noise that frays every border. */
export function createGroundTile(): Texture {
  const tile = new Tile(TILE_SIDE, createRandom(1));

  tile.fill(BLADES, () => 0.5);
  tile.sprinkle(BLADES, 900, [
    '#...# .#.#. .#.#.',
    '..+.. +.+.+ #.#.# .###.',
    '.+ .# #.',
    '+..+ #..# .##.',
    '#.# #.#',
    '+ +',
    '..+ +.+ +.# #..',
  ]);
  tile.sprinkle(BLADES, 70, ['.*. *** .#.', '** ** ##']);

  tile.fill(GRIT, () => 0.5);
  tile.sprinkle(GRIT, 1100, ['#', '+', '##', '++', '#', '+. .#']);
  tile.sprinkle(GRIT, 130, ['.++. +++# .##.', '** ##', '+++.... ...++++', '.*+ +++ ###']);

  const sway = tile.noise(12, 9);
  const kink = tile.noise(36, 20);
  const [strength, stretches] = [tile.noise(20, 26), tile.noise(4, 5)];
  tile.fill(RIPPLES, (x, y) => {
    const crests = ((y + x / 4) / TILE_SIDE) * 28 + 1.7 * sway(x, y) + 0.45 * kink(x, y);
    return (
      0.5 +
      0.5 *
        Math.sin(2 * Math.PI * crests) *
        MathUtils.clamp(0.6 + strength(x, y) + 0.7 * stretches(x, y), 0, 1)
    );
  });

  const [coarse, medium, fine] = [tile.noise(14), tile.noise(48), tile.noise(200, 110)];
  tile.fill(FRAY, (x, y) => 0.5 + 0.55 * coarse(x, y) + 0.28 * medium(x, y) + 0.17 * fine(x, y));

  const texture = tile.toTexture();
  texture.magFilter = NearestFilter;
  texture.minFilter = NearestMipmapLinearFilter;
  return texture;
}
