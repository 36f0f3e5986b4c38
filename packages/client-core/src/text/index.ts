export { t, tRich } from './translate.ts';
export { catchUpWithTexts, loadTexts } from './language.ts';
