export { loudnessAt, playSound, type Sound } from '../sound/synth.ts';
export { liveSpeaker, type Speaker } from '../sound/speaker.ts';
