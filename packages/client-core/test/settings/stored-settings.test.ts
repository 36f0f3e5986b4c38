import { expect, it } from 'vitest';
import { readSettings } from '../../src/settings/stored-settings.ts';

const DEFAULTS = {
  cameraMode: null,
  sensitivity: 1,
  invertY: false,
  swapSticks: false,
  showHints: true,
  muted: false,
  soundVolume: 1,
  musicVolume: 1,
  bindings: { keyboard: {}, pad: {} },
};

it.each([null, '', '{"sensitivity":', 'null', '[]', '7', '{"bindings":3}'])(
  'reads %j as the defaults',
  (text) => {
    expect(readSettings(text)).toEqual(DEFAULTS);
  },
);

it('keeps every sound value beside damaged ones', () => {
  const keyboard = { jump: ['KeyJ'], zoomIn: [], dash: 'KeyK', attack: ['Pad0'], back: [7], fly: ['KeyF'] };
  const stored = {
    cameraMode: 'free',
    sensitivity: 1e9,
    invertY: true,
    muted: 'yes',
    musicVolume: 11,
    shadows: 'ultra',
    bindings: { keyboard },
  };
  expect(readSettings(JSON.stringify(stored))).toEqual({
    ...DEFAULTS,
    invertY: true,
    bindings: { keyboard: { jump: ['KeyJ'], zoomIn: [], fly: ['KeyF'] }, pad: {} },
  });
});

it('reads everything that the first release stored', () => {
  const text =
    '{"cameraMode":"rigid","sensitivity":1.7,"invertY":true,"swapSticks":true,"showHints":false,"muted":true,' +
    '"bindings":{"keyboard":{"camera":[],"attack":["KeyC"],"menu":["KeyM"]},"pad":{"dash":["Pad6"],"jump":["Pad1"]}}}';
  expect(readSettings(text)).toEqual({ ...JSON.parse(text), soundVolume: 1, musicVolume: 1 });
});

it.each([
  [{ pad: { menu: [], jump: ['Pad9', 'Pad0'] } }, { pad: { menu: ['Pad9'], jump: ['Pad0'] } }],
  [{ pad: { jump: ['Pad9'] } }, { pad: { menu: ['Pad9'], jump: [] } }],
  [{ keyboard: { menu: ['MetaLeft'], jump: ['KeyJ'] } }, { keyboard: { menu: ['Escape'], jump: ['KeyJ'] } }],
])('gives Menu its default back where %j would lock a device out', (bindings, mended) => {
  expect(readSettings(JSON.stringify({ bindings })).bindings).toEqual({
    ...DEFAULTS.bindings,
    ...mended,
  });
});
