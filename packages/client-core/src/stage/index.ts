export { DITHER } from './dither.ts';
export { DRAW_ORDER } from './draw-order.ts';
export { TOWARD_SUN, shareOfDaylight } from './lights.ts';
export { PALETTE } from './palette.ts';
export { castShadow, castStillShadow } from './sun-shadows/casters.ts';
export { ViewCamera } from './view-camera.ts';
export { createStage, type EngineStage, type Stage } from './stage.ts';
