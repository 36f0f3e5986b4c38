export { defineSound, isSoundReplaced, playSound } from '../sound/mixer.ts';
export { playMusic } from '../sound/music.ts';
export { loudnessAt } from '../sound/placing.ts';
export type { PlayingSound } from '../sound/playback.ts';
export { liveSpeaker, type Speaker } from '../sound/speaker.ts';
export type { Sound } from '../sound/synth.ts';
