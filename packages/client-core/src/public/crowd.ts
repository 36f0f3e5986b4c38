export { foesNear } from '../crowd/index.ts';
