import { groundDistance } from '@tidewake/sim';
import { worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import { describe, expect, it } from 'vitest';
import {
  createMind,
  hurt,
  isStruck,
  lookForPrey,
  type Mind,
  type Prey,
} from '../../creatures/server/mind.ts';
import { stepCreature } from '../../creatures/server/step-creature.ts';
import { USUAL_SEA } from '../../island/shared.ts';
import { crabBehaviour } from '../server/behaviour.ts';
import { CRAB, asCreature, crabs } from '../shared.ts';

const world = worldWith([crabs], { island: { size: 100, home: { x: 0, z: 0 } } });
const GROUND = 5;
const island = mapOn(() => GROUND, world, USUAL_SEA);
const dry = { world, island, waterLevel: 0 };
const rules = crabs.configOf(world);

const kind = { id: CRAB, rules: asCreature(rules), ...crabBehaviour(rules) };
const heroAt = (x: number, z = 0): Prey => ({ x, y: GROUND, z, alive: true });
const crabAt = (x: number, z = 0): Mind => ({
  ...createMind(kind, { x, y: GROUND, z }, 0),
  mode: 'roaming',
});

function run(crabs: Mind[], heroes: Prey[], steps: number, around = dry) {
  return Array.from({ length: steps }, () =>
    crabs.map((crab) => {
      kind.look!(crab, around);
      lookForPrey(crab, heroes, island);
      return stepCreature(crab, crabs, around);
    }),
  ).flat();
}

describe('a crab', () => {
  it('does not stir while no hero is in sight', () => {
    const crab = crabAt(0);
    run([crab], [heroAt(7.1)], 90);
    expect(crab).toEqual(crabAt(0));
  });

  it('runs at the nearer of two heroes at 4 u/s', () => {
    const crab = crabAt(0);
    run([crab], [heroAt(-6.9), heroAt(6.5)], 30);
    expect(crab.x).toBeCloseTo(4);
  });

  it('leaves a fallen hero alone', () => {
    expect(run([crabAt(0)], [{ ...heroAt(1), alive: false }], 90)).not.toContain('attack');
  });

  it('pinches half a second after it rears up', () => {
    const [crab, hero] = [crabAt(0), heroAt(1)];
    run([crab], [hero], 1);
    expect(crab.mode).toBe('windingUp');
    expect(run([crab], [hero], 15).indexOf('attack')).toBe(14);
    expect(isStruck(crab, hero, dry)).toBe(true);
  });

  it.each([
    ['stepped round it', { x: 0, z: 1.2 }],
    ['backed away', { x: 2.1 }],
    ['jumped', { y: GROUND + 0.7 }],
  ])('misses a hero who has %s during the wind-up', (_how, to) => {
    const [crab, hero] = [crabAt(0), heroAt(1)];
    run([crab], [hero], 1);
    expect(run([crab], [Object.assign(hero, to)], 15)).toContain('attack');
    expect(isStruck(crab, hero, dry)).toBe(false);
  });

  it('dies of the third blow of a stick, and then pinches no more', () => {
    const [crab, hero] = [crabAt(0), heroAt(1)];
    run([crab], [hero], 1);
    const modes = [1, 2, 3].map(() => (hurt(crab, hero, 10), crab.mode));
    expect(modes).toEqual(['windingUp', 'windingUp', 'dead']);
    expect(run([crab], [hero], 36).filter(Boolean)).toEqual(['gone']);
  });

  it('is shoved half a unit by a hit, unless it is winding up', () => {
    const [loose, braced] = [crabAt(0), { ...crabAt(0), mode: 'windingUp' as const, stepsLeft: 15 }];
    for (const crab of [loose, braced]) {
      hurt(crab, heroAt(1), 10);
      run([crab], [], 3);
    }
    expect(loose.x).toBeCloseTo(-0.5);
    expect(braced.x).toBe(0);
  });

  it('goes back to where it came up once its prey has outrun the leash', () => {
    const [crab, hero] = [crabAt(0), heroAt(6.5)];
    run([crab], [hero], 30);
    hero.x = 16.1;
    run([crab], [hero], 90);
    expect(groundDistance(crab, { x: 0, z: 0 })).toBeLessThanOrEqual(0.5);
  });

  it('keeps clear of another that is after the same hero', () => {
    const pair = [crabAt(0), crabAt(0, 0.1)];
    run(pair, [heroAt(6.5)], 30);
    expect(groundDistance(pair[0]!, pair[1]!)).toBeGreaterThanOrEqual(2 * rules.radius);
  });

  it('digs in when the water covers it', () => {
    const [wading, covered] = [crabAt(0), crabAt(0)];
    expect(run([wading], [], 21, { ...dry, waterLevel: GROUND + 0.5 })).not.toContain('gone');
    expect(run([covered], [], 21, { ...dry, waterLevel: GROUND + 0.7 })).toContain('gone');
  });
});
