export { t, tRich } from './translate.ts';
