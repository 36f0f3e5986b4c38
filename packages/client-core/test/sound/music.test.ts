import { effect } from '@preact/signals';
import { worldFile } from '@tidewake/schema/internal';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { MusicPlayer, playMusic } from '../../src/sound/music.ts';

vi.mock('../../src/sound/speaker.ts', () => ({ fade() {} }));
vi.mock('../../src/models/download.ts', () => ({ urlOf: (file: string) => file, onTimeToAskAgain() {} }));
vi.mock('../../src/report-once.ts', () => ({ reportOnce() {} }));

let elements: FakeAudio[];
class FakeAudio {
  declare src: string;
  declare onended: () => void;
  declare onerror: () => void;
  constructor() {
    elements.push(this);
  }
  play = () => Promise.resolve();
}
class FakeNode {
  connect = () => this;
}
vi.stubGlobal('Audio', FakeAudio);
vi.stubGlobal('GainNode', FakeNode);
vi.stubGlobal('MediaError', { MEDIA_ERR_NETWORK: 2 });

const { audio } = worldFile.parse({ audio: { music: { calm: 'calm.mp3', win: 'win.mp3', muted: null } } });
const output = { context: { createMediaElementSource: () => new FakeNode() }, musicVolume: new FakeNode() };
const started = () => elements.map(({ src }) => src);
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  elements = [];
  const player = new MusicPlayer(audio);
  const stopFollowing = effect(() => player.follow('calm', output));
  stop = () => [stopFollowing(), player.dispose()];
});
afterEach(() => stop());

it.each(['onended', 'onerror'] as const)(
  "returns to the map's music at the %s of a tune that plays once",
  (event) => {
    playMusic('win', { loop: false });
    elements[1][event]();
    expect(started()).toEqual(['calm.mp3', 'win.mp3', 'calm.mp3']);
  },
);

it.each(['muted', 'misspelt'])("keeps the map's music through a %s tune that plays once", (name) => {
  playMusic(name, { loop: false });
  expect(started()).toEqual(['calm.mp3']);
  expect(elements[0].onended).not.toBeNull();
});
