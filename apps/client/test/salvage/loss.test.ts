import { worldFile } from '@tidewake/schema';
import { expect, it } from 'vitest';
import shipped from '../../../../assets/data/world.json';
import { leavingText, lossText } from '../../src/salvage/loss.ts';

const world = worldFile.parse(shipped);

it('says how much was lost, and to what', () => {
  expect(lossText('tide', 6)).toMatch(/tide took 6 /);
  expect(lossText('death', 13)).toMatch(/lost 13 .* died/);
});

it('warns that leaving below the tide line risks half, and leaving fallen costs all', () => {
  expect(leavingText(13, 'alive', 2.1, world)).toMatch(/tide may take 6 /);
  expect(leavingText(13, 'downed', 5, world)).toMatch(/lose the 13 /);
});

it('gives no warning to a hero who can leave for nothing', () => {
  expect(leavingText(13, 'alive', 2.3, world)).toBe('');
  expect(leavingText(1, 'alive', 0, world)).toBe('');
  expect(leavingText(0, 'downed', 0, world)).toBe('');
});
