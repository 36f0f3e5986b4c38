import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arcTouches, damageTaken, groundDistance, pointAhead, swingDamage } from '../../src/index.ts';
import { ITEMS } from '../gear/items.ts';
import { worldWith } from '../island/worlds.ts';

const rules = worldWith().combat;
const ORIGIN = { x: 0, z: 0 };
const radians = (degrees: number) => (degrees * Math.PI) / 180;

describe('a swing', () => {
  const touches = (degrees: number, distance: number, radius = 0, yaw = 0) =>
    arcTouches(rules.swing, ORIGIN, yaw, pointAhead(ORIGIN, radians(degrees), distance), radius);

  it('covers 1.6 u over 100°', () => {
    expect([touches(0, 1.59), touches(49, 1.5), touches(-49, 1.5)]).toEqual([true, true, true]);
    expect([touches(0, 1.61), touches(51, 1.5), touches(-51, 1.5)]).toEqual([false, false, false]);
  });

  it('reaches the edge of a target whose middle is outside it', () => {
    expect([touches(0, 2.09, 0.5), touches(0, 2.11, 0.5)]).toEqual([true, false]);
    // 1 u away and 30° past the side of the wedge is 0.5 u from it.
    expect([touches(79, 1, 0.5), touches(81, 1, 0.5)]).toEqual([true, false]);
  });

  it('hits a target that the hero stands in, but none behind their back', () => {
    expect([touches(180, 0.49, 0.5), touches(180, 0.51, 0.5)]).toEqual([true, false]);
  });

  it('works across the half turn where yaw changes sign', () => {
    expect(touches(-170, 1, 0, radians(170))).toBe(true);
  });

  it('touches a target whenever some point of the wedge is inside it', () => {
    const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(between(-50, 50), between(0, 1.6), between(-3, 3), between(-3, 3), (degrees, out, x, z) => {
        const radius = groundDistance(pointAhead(ORIGIN, radians(degrees), out), { x, z }) + 1e-9;
        return arcTouches(rules.swing, ORIGIN, 0, { x, z }, radius);
      }),
      { seed: 5 },
    );
  });
});

describe('gear', () => {
  it('adds a ring to the damage of the weapon, or of bare hands', () => {
    expect(swingDamage({ weapon: 'stick' }, ITEMS, rules)).toBe(10);
    expect(swingDamage({ weapon: 'stick', leftRing: 'ring' }, ITEMS, rules)).toBe(11);
    expect(swingDamage({ leftRing: 'ring' }, ITEMS, rules)).toBe(6);
  });

  it('takes a share off a blow, and never all of it', () => {
    expect(damageTaken(20, {}, ITEMS, rules)).toBe(20);
    expect(damageTaken(20, { chest: 'plate' }, ITEMS, { ...rules, armourToHalve: 5 })).toBe(10);
    expect(damageTaken(20, { chest: 'plate' }, ITEMS, { ...rules, armourToHalve: 0.001 })).toBe(1);
  });
});
