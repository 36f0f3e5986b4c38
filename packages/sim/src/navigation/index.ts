export { navigationIfReady, navigationOf } from './navigation-of.ts';
export { walkOnFloor } from './walking.ts';
