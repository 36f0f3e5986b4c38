import { expect, it } from 'vitest';
import { placeMarker } from '../client/marker-place.ts';

const hint = { left: 250, right: 550, top: 65, bottom: 130 };
const layout = { width: 800, height: 500, rem: 14, covered: [hint] };
const bare = { ...layout, covered: [] };
const feet = { x: 400, y: 250 };

it.each([feet, undefined])('moves the home marker out from under a hint, with feet at %o', (at) => {
  expect(placeMarker(0, bare, at).y).toBeLessThan(hint.bottom);
  expect(placeMarker(0, layout, at).y).toBeGreaterThan(hint.bottom + layout.rem);
});

it('leaves it alone below the HUD, and beside it', () => {
  expect(placeMarker(2, layout, feet)).toEqual(placeMarker(2, bare, feet));
  const beside = { ...layout, covered: [{ ...hint, left: 0, right: 240 }] };
  expect(placeMarker(0, beside, feet)).toEqual(placeMarker(0, bare, feet));
});
