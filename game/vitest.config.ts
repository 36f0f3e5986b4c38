import config from '../packages/tools/src/vitest.ts';
import { SHARED_MODULES } from '../packages/tools/test/shared-modules.ts';

export default { ...config, test: { ...config.test, ...SHARED_MODULES } };
