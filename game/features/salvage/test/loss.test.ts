import { expect, it } from 'vitest';
import { leavingText, lossText } from '../client/loss.ts';

it('says how much was lost, and to what', () => {
  expect(lossText('tide', 6)).toMatch(/tide took 6 /);
  expect(lossText('death', 13)).toMatch(/lost 13 .* died/);
});

it('warns that leaving to the tide risks half, and leaving fallen costs all', () => {
  expect(leavingText('tide', 13, 0.5)).toMatch(/tide may take 6 /);
  expect(leavingText('death', 13, 0.5)).toMatch(/lose the 13 /);
});

it('gives no warning to a hero who can leave for nothing', () => {
  expect(leavingText(undefined, 13, 0.5)).toBe('');
  expect(leavingText('tide', 1, 0.5)).toBe('');
  expect(leavingText('death', 0, 0.5)).toBe('');
});
