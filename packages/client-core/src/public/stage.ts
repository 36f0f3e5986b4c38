export { loadModel } from '../models/index.ts';
export { DITHER, DRAW_ORDER, PALETTE, TOWARD_SUN, castShadow, castStillShadow } from '../stage/index.ts';
