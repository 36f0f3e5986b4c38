export { loudnessAt, playSound, type Sound } from './synth.ts';
