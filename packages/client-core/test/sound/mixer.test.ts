import { worldFile } from '@tidewake/schema/internal';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { defineSound, playSound, startMixer } from '../../src/sound/mixer.ts';
import { hear } from '../../src/sound/placing.ts';

const speaker = vi.hoisted(() => ({ isLive: true, context: { currentTime: 0 } }));
vi.mock('../../src/sound/speaker.ts', () => ({
  liveSpeaker: () => (speaker.isLive ? speaker : undefined),
  fade() {},
}));
vi.mock('../../src/sound/synth.ts', () => ({ secondsOf: () => 1, synthesise() {} }));

/** The gain of each sound that is connected to the speaker. */
const gains = new Set<{ value: number }>();
class FakeNode {
  gain = { value: 0, setTargetAtTime: (value: number) => (this.gain.value = value) };
  pan = { setTargetAtTime() {} };
  constructor(_context: unknown, { gain }: { gain?: number }) {
    if (gain !== undefined) gains.add(Object.assign(this.gain, { value: gain }));
  }
  connect() {}
  disconnect = () => gains.delete(this.gain);
}
for (const name of ['GainNode', 'StereoPannerNode', 'AudioBuffer']) vi.stubGlobal(name, FakeNode);

const listener = { map: 'island', at: { x: 0, y: 0, z: 0 }, right: { x: 1, z: 0 } };
const east = (x: number) => ({ x, y: 0, z: 0 });
let mixer: ReturnType<typeof startMixer>;

function heard(): number[] {
  mixer.update();
  vi.advanceTimersByTime(100);
  return [...gains].map(({ value }) => value);
}

beforeEach(() => {
  vi.useFakeTimers();
  speaker.isLive = true;
  listener.map = 'island';
  const { audio } = worldFile.parse({ audio: { sounds: { 'combat.hurt': null } } });
  mixer = startMixer({ audio, mapIds: ['island', 'cave'], listener: () => listener });
});
afterEach(() => {
  mixer.dispose();
  vi.runAllTimers();
});

it('is a quarter as loud at half its range, and on the side that it is seen on', () => {
  expect(hear(listener, east(8))).toEqual({ loudness: 0.25, pan: 0.8 });
  expect(hear({ ...listener, right: { x: -1, z: 0 } }, east(20), 40)).toEqual({ loudness: 0.25, pan: -0.8 });
});

it('drops effects until the speaker is on, and then starts a loop', () => {
  speaker.isLive = false;
  playSound([], 0.9);
  playSound([], { loop: true, loudness: 0.5 });
  expect(heard()).toEqual([]);
  speaker.isLive = true;
  expect(heard()).toEqual([0.5]);
});

it('follows a moving thing until it is stopped', () => {
  const at = east(0);
  const sound = playSound([], { at, loop: true });
  expect(heard()).toEqual([1]);
  at.x = 8;
  expect(heard()).toEqual([0.25]);
  sound.stop();
  expect(heard()).toEqual([]);
});

it('ends every sound with the game', () => {
  playSound([], { loop: true });
  playSound([]);
  expect(heard()).toEqual([1, 1]);
  mixer.dispose();
  expect(heard()).toEqual([]);
});

it('ends a placed sound at a door, and keeps one that names its map for the way back', () => {
  const enter = (map: string) => mixer.enterMap((listener.map = map));
  playSound([], { at: east(0), loop: true });
  playSound([], { at: east(8), loop: true, map: 'island' });
  expect(heard()).toEqual([1, 0.25]);
  enter('cave');
  expect(heard()).toEqual([]);
  enter('island');
  expect(heard()).toEqual([0.25]);
});

it('plays the loudest 32 of 100, and one of two that are the same', () => {
  for (let percent = 1; percent <= 100; percent++) playSound([], percent / 100);
  expect(Math.min(...heard())).toBe(0.69);
  mixer.silence();
  const sound = defineSound('combat.swing', []);
  for (const loudness of [0.5, 0.6]) playSound(sound, loudness);
  expect(heard()).toEqual([0.5]);
});

it('is silent for a sound that the data silences, and names a misspelt one once', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const sound of [defineSound('combat.hurt', []), 'chset', 'chset']) playSound(sound);
  expect(heard()).toEqual([]);
  expect(error.mock.calls).toEqual([[expect.stringContaining('"chset" is not in audio.sounds')]]);
});
