import { join } from 'node:path';
import { ROOT } from '@tidewake/e2e';

/** Flags for the demo's own data. Without them, the harness plays on that of the tests. */
export const SHIPPED_DATA = ['--data', join(ROOT, 'assets/data')];
