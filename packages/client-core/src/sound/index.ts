export { loudnessAt, playSound, type Sound } from './synth.ts';
export { liveSpeaker, type Speaker } from './speaker.ts';
