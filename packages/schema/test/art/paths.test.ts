import { describe, expect, it } from 'vitest';
import { findName } from '../../src/art/names.ts';
import { findPath, modelPath, resolveDataPath, resolveModelUri } from '../../src/art/paths.ts';

describe('a data path', () => {
  it.each([
    ['./models/a.glb', 'models/a.glb'],
    ['models\\a.glb', 'models/a.glb'],
    ['models/old/../a.glb', 'models/a.glb'],
    ['100%25.glb', '100%25.glb'],
  ])('reads %s as %s', (path, expected) => {
    expect(resolveDataPath(path)).toBe(expected);
  });

  it.each([
    '../a.glb',
    'models/../../a.glb',
    '..\\a.glb',
    '/a.glb',
    'C:\\a.glb',
    '\\\\share\\a.glb',
    'file:a.glb',
  ])('refuses %s with one message', (path) => {
    const messages = modelPath.safeParse(path).error?.issues.map(({ message }) => message);
    expect(messages).toEqual([expect.stringContaining('leaves the data folder')]);
  });

  it('takes glTF extensions in any case, and no other format', () => {
    expect(modelPath.safeParse('A.GLB').success).toBe(true);
    expect(modelPath.safeParse('a.fbx').error?.message).toContain('Export the model as glTF 2.0');
  });

  it('prefers the exact case, and guesses only when there is one choice', () => {
    expect(findPath(['A.png'], 'a.png')).toBe('A.png');
    expect(findPath(['A.png', 'a.png'], 'a.png')).toBe('a.png');
    expect(findPath(['A.png', 'a.png'], 'a.PNG')).toBeUndefined();
  });
});

describe('a URI in a model', () => {
  it.each([
    ['my%20sword.bin', 'models/my sword.bin'],
    ['%C3%A9p%C3%A9e.png', 'models/épée.png'],
    ['100%.png', 'models/100%.png'],
    ['50%ff.png', 'models/50%ff.png'],
    ['..\\textures\\a.png', 'textures/a.png'],
    ['%2e%2e/%2e%2e%2fa.png', undefined],
    ['data:image/png;base64,AAAA', undefined],
  ])('reads %s as %s', (uri, expected) => {
    expect(resolveModelUri(uri, 'models/sword.gltf')).toBe(expected);
  });
});

describe('a name in a model', () => {
  it.each([
    ['handslotr', 'handslot.r'],
    ['mixamorigRightHand', 'mixamorig:RightHand'],
    ['rightHand', 'mixamorig:RightHand'],
    ['run', 'Armature|Run'],
    ['Head', 'Head'],
    ['hand', undefined],
  ])('finds %s as %s', (wanted, expected) => {
    expect(findName(['handslot.r', 'mixamorig:RightHand', 'Armature|Run', 'head', 'Head'], wanted)).toBe(
      expected,
    );
  });
});
