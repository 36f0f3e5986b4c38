export { loadModel } from '../models/index.ts';
export { showModel, type ShownModel } from '../shown-models/shown-model.ts';
export { DITHER, DRAW_ORDER, PALETTE, TOWARD_SUN, castShadow, castStillShadow } from '../stage/index.ts';
