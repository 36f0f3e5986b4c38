import config from './src/vitest.ts';
import { SHARED_MODULES } from './test/shared-modules.ts';

export default { ...config, test: { ...config.test, ...SHARED_MODULES, include: ['test/**/*.test.ts'] } };
