import config from './src/vitest.ts';

export default { ...config, test: { ...config.test, include: ['test/**/*.test.ts'] } };
