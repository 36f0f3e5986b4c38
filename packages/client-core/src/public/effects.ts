export { Batch } from '../effects/batch.ts';
export { fadeNearEye } from '../effects/fade-near-eye.ts';
export { floatText } from '../effects/floating-text.ts';
export { burst, type Burst } from '../effects/particles.ts';
export { isOnScreen, pinToWorld } from '../effects/screen.ts';
export { bakeSolid, glowOf, solidMaterial } from '../effects/solid.ts';
