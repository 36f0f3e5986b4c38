export { liveSpeaker, loudnessAt, playSound, type Sound, type Speaker } from '../sound/index.ts';
