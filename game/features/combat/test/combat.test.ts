import { NO_WATER } from '@tidewake/schema';
import { FeatureFaults, createContract } from '@tidewake/schema/internal';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { NO_INPUT, createFeatureStep, itemTable, stepHero } from '@tidewake/sim/internal';
import { makeItem, worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combatStats } from '../client/stats.ts';
import { combat } from '../shared.ts';
import { arcTouches } from '../shared/arc.ts';
import { damageTaken, swingDamage } from '../shared/damage.ts';

const world = worldWith([combat]);
const rules = combat.configOf(world);
const ITEMS = itemTable([
  makeItem([combat], 'stick', ['weapon'], { damage: 10 }),
  makeItem([combat], 'gaff', ['weapon', 'shield'], { damage: 22 }),
  makeItem([combat], 'plate', ['chest'], { armour: 5 }),
  makeItem([combat], 'ring', ['leftRing', 'rightRing'], { fit: 'any', damage: 1 }),
]);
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

describe('the attack button', () => {
  const featureStep = createFeatureStep(
    [combat],
    world,
    new FeatureFaults((message) => expect.fail(message)),
  );
  const around = { world, island: mapOn(() => 0, world), waterLevel: NO_WATER, featureStep };
  const { Motion } = createContract([combat]);

  function swingsIn(steps: number, motion = new Motion()): number {
    const input = { ...NO_INPUT, attack: true };
    for (let step = 0; step < steps; step++) stepHero(motion, input, around);
    return motion.swings;
  }

  it('swings every 0.4 s while it is held', () =>
    expect([12, 13, 37].map((steps) => swingsIn(steps))).toEqual([1, 2, 4]));

  it('does nothing for a fallen hero', () => expect(swingsIn(30, new Motion({ alive: false }))).toBe(0));
});

describe('gear', () => {
  it('shows in the bag as it is dealt: 5 with bare hands, and a two-handed gaff of 22 once', () => {
    const [damage, armour] = combatStats(ITEMS, rules);
    const outfits = [
      {},
      { leftRing: 'ring', rightRing: 'ring' },
      { weapon: 'stick' },
      { weapon: 'gaff', shield: 'gaff' },
    ];
    expect(outfits.map(damage!.ofOutfit)).toEqual([5, 7, 10, 22]);
    expect([{}, { chest: 'plate' }].map(armour!.ofOutfit)).toEqual([0, 5]);
  });

  it('has no damage or armour unless its entry gives some, and never less than none', () => {
    expect(makeItem([combat], 'hat', ['head'])).toMatchObject({ damage: 0, armour: 0 });
    expect(() => makeItem([combat], 'hat', ['head'], { armour: -1 })).toThrow('armour');
  });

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
