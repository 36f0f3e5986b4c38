export { asFeature, faultsIn, runningFeature } from './server-faults.ts';
export { withinSeconds } from './time-limit.ts';
