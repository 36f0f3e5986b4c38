import { describe, expect, it } from 'vitest';
import { CameraConfigError, cameraSettings, parseCameraConfig } from '../../src/index.ts';

function fileWith(path: string, value: unknown): object {
  return path.startsWith('chase.') ? { chase: { [path.slice('chase.'.length)]: value } } : { [path]: value };
}

const warnedOf = (path: string, value: number) =>
  parseCameraConfig(fileWith(path, value)).warnings.map((warning) => warning.path);

describe('parseCameraConfig', () => {
  it('gives every default for an empty file', () => {
    expect(parseCameraConfig({})).toEqual({
      warnings: [],
      config: {
        mode: 'follow',
        modes: ['follow', 'chase', 'rigid'],
        followSmoothTime: 0.12,
        aimBiasFrac: 0.1,
        chase: {
          translationStiffness: 0.45,
          rotationStiffness: 0.45,
          alignToSlope: true,
          mouseLowPassWindow: 0.25,
          adjustmentSpeed: 40,
          distance: 2.61,
          pitch: 0.291,
          pivotHeight: 1.5,
        },
      },
    });
  });

  it('starts in the first of the modes, and lists each once', () => {
    const { config } = parseCameraConfig({ modes: ['rigid', 'follow', 'rigid'] });
    expect(config).toMatchObject({ mode: 'rigid', modes: ['rigid', 'follow'] });
  });

  it('accepts $schema, and its own result', () => {
    const { config } = parseCameraConfig({ $schema: './camera.schema.json', chase: { pitch: 1 } });
    expect(config).not.toHaveProperty('$schema');
    expect(parseCameraConfig(config).config).toEqual(config);
  });

  it('shares nothing between two results', () => {
    const first = parseCameraConfig({}).config;
    first.modes.pop();
    first.chase.pitch = 1;
    expect(parseCameraConfig({}).config).toMatchObject({ modes: { length: 3 }, chase: { pitch: 0.291 } });
  });

  it.each([
    ['followSmoothTime', [0.05, 0.25], [0.049, 0.251]],
    ['aimBiasFrac', [0, 0.2], [-0.5, -0.001, 0.201, 0.5]],
    ['chase.translationStiffness', [0.05, 1], [0.049, 1.01, 100]],
    ['chase.rotationStiffness', [0.05, 1], [0.049, 1.01]],
    ['chase.mouseLowPassWindow', [0, 0.5], [0.51]],
    ['chase.adjustmentSpeed', [10, 80], [9.9, 80.1]],
    ['chase.distance', [2, 40], []],
    ['chase.pitch', [-0.7, 1.4], []],
    ['chase.pivotHeight', [0.5, 2.5], [0, 0.49, 2.51]],
  ])('%s is safe at %j and warns at %j', (path, safe, unsafe) => {
    for (const value of safe) expect(warnedOf(path, value)).toEqual([]);
    for (const value of unsafe) expect(warnedOf(path, value)).toEqual([path]);
  });

  it('loads an unsafe value as written, and names the key, the value and the range', () => {
    const { config, warnings } = parseCameraConfig({ followSmoothTime: 0.4 });
    expect(config.followSmoothTime).toBe(0.4);
    expect(warnings[0]?.message).toMatch(/followSmoothTime.*0\.4.*0\.05 to 0\.25/);
  });

  it.each([
    ['mode', ['spectator', 3]],
    ['modes', [[], ['follow', 'free'], 'follow']],
    ['followSmoothTime', [0, -1, '0.1', null, NaN, Infinity]],
    ['aimBiasFrac', [0.501, -0.501, -Infinity]],
    ['chase', [null, [], 1]],
    ['chase.translationStiffness', [0, -1]],
    ['chase.rotationStiffness', [0, -1]],
    ['chase.alignToSlope', ['true', 1]],
    ['chase.mouseLowPassWindow', [-0.001]],
    ['chase.adjustmentSpeed', [0]],
    ['chase.distance', [1.99, 40.01]],
    ['chase.pitch', [-0.71, 1.41]],
    ['chase.pivotHeight', [-0.01]],
    ['zoom', [2]],
    ['fovY', [1]],
    ['chase.stifness', [1]],
  ])('rejects %s at %j, by name', (path, values) => {
    for (const value of values) {
      expect(() => parseCameraConfig(fileWith(path, value))).toThrow(CameraConfigError);
      expect(() => parseCameraConfig(fileWith(path, value))).toThrow(new RegExp(`^${path}`));
    }
  });

  it('names every bad field at once', () => {
    const file = { mode: 'chase', modes: ['follow'], aimBiasFrac: 2, pan: 1, chase: { pitch: 'up' } };
    for (const line of [/^mode .*not in modes/m, /^aimBiasFrac is 2/m, /^pan /m, /^chase\.pitch is "up"/m]) {
      expect(() => parseCameraConfig(file)).toThrow(line);
    }
  });

  it.each([[null], [undefined], [[]], ['follow']])('rejects %j as the whole file', (file) => {
    expect(() => parseCameraConfig(file)).toThrow(/must be an object/);
  });
});

describe('cameraSettings', () => {
  it('gives sliders that hold the default and the safe range, and load at both ends', () => {
    const sliders = cameraSettings(parseCameraConfig({}).config).filter(({ tuning }) => tuning);
    expect(sliders).toHaveLength(9);
    for (const { path, holder, key, tuning, description } of sliders) {
      const [min, max] = tuning!.slider;
      expect(description).not.toBe('');
      for (const value of [Number(holder[key]), ...(tuning!.safe ?? [])]) {
        expect(value >= min && value <= max, path).toBe(true);
      }
      for (const end of [min, max]) expect(() => parseCameraConfig(fileWith(path, end))).not.toThrow();
    }
  });
});
