export { cacheFolderFor } from './mesh-cache.ts';
export { prepareNavigation } from './prepare.ts';
