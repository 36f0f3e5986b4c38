export { changeSettings, settings } from './settings.ts';
