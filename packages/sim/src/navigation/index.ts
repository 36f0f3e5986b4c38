export { withoutLoops } from './drives.ts';
export { navigationIfReady, navigationOf } from './navigation-of.ts';
export { walkOnFloor } from './walking.ts';
export { isAmongMovers, yieldToMovers } from './yield-to-movers.ts';
