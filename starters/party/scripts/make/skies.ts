// A pastel panorama for each map. In world.json, a map's `sky` is the colour of its horizon, so that far toys fade into it.
import { PNG } from 'pngjs';
import { Color, MathUtils } from 'three';
import { save } from './parts/save.ts';

const SKIES = {
  lobby: { above: '#6fbcff', horizon: '#ffe3f1', below: '#c5a8ff' },
  course: { above: '#45b0ff', horizon: '#dcf6ff', below: '#a79bff' },
  arena: { above: '#8f7bf0', horizon: '#ffd9c4', below: '#e58fd6' },
};
const HEIGHT = 256;

for (const [name, { above, horizon, below }] of Object.entries(SKIES)) {
  const picture = new PNG({ width: 2 * HEIGHT, height: HEIGHT });
  for (let row = 0; row < HEIGHT; row++) {
    const rise = 1 - (2 * row) / HEIGHT;
    const share = 1 - (1 - MathUtils.clamp(Math.abs(rise) * 2.5, 0, 1)) ** 2;
    const colour = new Color(horizon).lerp(new Color(rise > 0 ? above : below), share);
    const rowBytes = 4 * picture.width;
    picture.data.fill(`${colour.getHexString()}ff`, row * rowBytes, (row + 1) * rowBytes, 'hex');
  }
  await save(`skies/${name}.png`, PNG.sync.write(picture));
}
