export { default } from '@tidewake/tools/vitest';
