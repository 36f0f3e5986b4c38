import { fileURLToPath } from 'node:url';

// `src/` and the bundle in `dist/` lie equally deep, so these hold for both.
export const BUILT_IN_DATA = fileURLToPath(new URL('../../../assets/data', import.meta.url));
export const CLIENT_BUILD = fileURLToPath(new URL('../../client/dist', import.meta.url));
