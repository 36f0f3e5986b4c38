export { foesNear } from './foes.ts';
