import { testStrafing } from './strafing.ts';

await testStrafing({ patchesPerSecond: 30 });
