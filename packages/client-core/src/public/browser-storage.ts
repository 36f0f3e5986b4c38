export { loadStringSet, saveStringSet } from '../browser-storage/index.ts';
