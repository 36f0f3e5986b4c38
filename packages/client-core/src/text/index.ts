export { t, tRich } from './translate.ts';
export { loadTexts } from './language.ts';
