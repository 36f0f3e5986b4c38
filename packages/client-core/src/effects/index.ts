export { Batch, type Look } from './batch.ts';
export { fadeNearEye } from './fade-near-eye.ts';
export { floatText } from './floating-text.ts';
export { burst, type Burst } from './particles.ts';
export { isOnScreen, pinToWorld } from './screen.ts';
export { bakeSolid, glowOf, solidMaterial } from './solid.ts';
