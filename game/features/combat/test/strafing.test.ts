import { testStrafing } from './strafing.ts';

await testStrafing({});
