import { worldFile } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { heal, createVitals, stepVitals, type Vitals } from '../../src/hero/vitals.ts';
import { wound } from '../../src/index.ts';

const rules = worldFile.parse({}).vitals;

/** Returns the respawns on the way. */
function pass(vitals: Vitals, steps: number, { helped = false } = {}) {
  const results = Array.from({ length: steps }, () => stepVitals(vitals, helped, rules));
  return results.filter(Boolean).length;
}

function downed() {
  const vitals = createVitals(100, rules);
  wound(vitals, 250, rules);
  return vitals;
}

it('is downed for 8 s, dead for 2 s, and then respawns once, healed', () => {
  const vitals = downed();
  expect([pass(vitals, 239), vitals.life, vitals.health]).toEqual([0, 'downed', 0]);
  expect([pass(vitals, 1), vitals.life]).toEqual([0, 'dead']);
  expect([pass(vitals, 59), vitals.life]).toEqual([0, 'dead']);
  expect([pass(vitals, 1), vitals.life, vitals.health]).toEqual([1, 'alive', 100]);
  expect(pass(vitals, 600)).toBe(0);
});

it('gets up with half health after 2 s of unbroken help', () => {
  const vitals = downed();
  pass(vitals, 59, { helped: true });
  pass(vitals, 1);
  pass(vitals, 59, { helped: true });
  expect(vitals.life).toBe('downed');
  expect([pass(vitals, 1, { helped: true }), vitals.life, vitals.health]).toEqual([0, 'alive', 50]);
});

it('gets up when help begins in the last step of the countdown', () => {
  const vitals = downed();
  pass(vitals, 239);
  expect([pass(vitals, 60, { helped: true }), vitals.life]).toEqual([0, 'alive']);
});

it('counts on from where it waited when the friend walks away', () => {
  const vitals = downed();
  pass(vitals, 200);
  pass(vitals, 59, { helped: true });
  expect([pass(vitals, 39), vitals.life]).toEqual([0, 'downed']);
  expect([pass(vitals, 1), vitals.life]).toEqual([0, 'dead']);
});

it('cannot be helped once dead, or hurt once down', () => {
  const vitals = downed();
  pass(vitals, 200);
  wound(vitals, 10, rules);
  pass(vitals, 40);
  expect(pass(vitals, 60, { helped: true })).toBe(1);
});

it('heals the living up to full, and the fallen not at all', () => {
  const [hurt, fallen] = [createVitals(80, rules), downed()];
  for (const vitals of [hurt, fallen]) heal(vitals, 10, rules);
  expect([hurt.health, fallen.health]).toEqual([90, 0]);
  heal(hurt, 50, rules);
  expect(hurt.health).toBe(100);
});

it('comes back dead after leaving with no health', () => expect(createVitals(0, rules).life).toBe('dead'));

it('dies at once in a game with no being down', () => {
  const vitals = createVitals(100, rules);
  wound(vitals, 100, { ...rules, downedSeconds: 0 });
  expect(vitals).toMatchObject({ life: 'dead', stepsLeft: 60 });
});
