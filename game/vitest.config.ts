export { default } from '../packages/tools/src/vitest.ts';
