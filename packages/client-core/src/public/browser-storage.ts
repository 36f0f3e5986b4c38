export { readWords, writeWords } from '../browser-storage/index.ts';
