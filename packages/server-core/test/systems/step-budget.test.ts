import { createRandom } from '@tidewake/sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StepBudget } from '../../src/systems/movement/step-budget.ts';

const times = (count: number, arrivals: number) => Array<number>(count).fill(arrivals);

/** Feeds a budget from a queue of six, as the room's input buffer is. */
function run(arrivals: number[]) {
  const budget = new StepBudget();
  let waiting = 0;
  return arrivals.map((arrived) => {
    const overflow = Math.max(0, waiting + arrived - 6);
    waiting += arrived - overflow;
    const plan = budget.plan(waiting);
    waiting -= plan.steps + plan.discards;
    return { ...plan, waiting, lost: overflow + plan.discards };
  });
}

it('never takes more steps in any stretch than its ticks and the bank', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(0, 0, 0, 1, 2, 10), { minLength: 100, maxLength: 100 }),
      (arrivals) => {
        let ahead = 0;
        for (const { steps } of run(arrivals)) {
          ahead = Math.max(0, ahead + steps - 1);
          expect(ahead).toBeLessThanOrEqual(6);
        }
      },
    ),
    { seed: 3 },
  );
});

it('takes a burst in one tick only once the bank has been full', () => {
  const stepsAfter = (silentTicks: number) =>
    run([...times(30, 1), ...times(silentTicks, 0), 3]).at(-1)!.steps;
  expect([6, 7].map(stepsAfter)).toEqual([1, 3]);
});

it('has no backlog in the tick after a 2 s stall', () => {
  const ticks = run([...times(30, 1), ...times(60, 0), 61, 1]);
  expect(ticks.slice(-2)).toMatchObject([
    { steps: 6, waiting: 0 },
    { steps: 1, waiting: 0 },
  ]);
});

it('has no backlog a second after a 2 s stall, however its burst is cut up and the inputs are bundled', () => {
  const burst = fc.array(fc.integer({ min: 0, max: 20 }), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(burst, fc.constantFrom(1, 2, 3), (pieces, bundle) => {
      const steady = times(30, 0).map((_, tick) => (tick % bundle === 0 ? bundle : 0));
      const ticks = run([...steady, ...times(60, 0), ...[...pieces, ...steady].slice(0, 30)]);
      // A bundle is used up in the tick before the next one comes.
      expect(ticks.slice(-bundle).map(({ waiting }) => waiting)).toContain(0);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

it.each([2, 3])('turns inputs that come %d to a packet into one step a tick', (count) => {
  const ticks = run([...times(10, 0), ...times(60, 0).flatMap(() => [count, ...times(count - 1, 0)])]).slice(
    10 + count,
  );
  expect(ticks.filter(({ steps, lost }) => steps !== 1 || lost > 0)).toEqual([]);
});

it.each([
  { count: 2, lateTicks: 2, arrivals: [4, 0, 2, 0, 0, 0] },
  { count: 3, lateTicks: 1, arrivals: [3, 0, 0, 0, 3, 0] },
])('takes one step a tick though some packets of $count are $lateTicks ticks late', ({ arrivals }) => {
  const ticks = run([...times(10, 0), ...times(20, 0).flatMap(() => arrivals)]).slice(
    10 + 2 * arrivals.length,
  );
  expect(ticks.filter(({ steps, lost }) => steps !== 1 || lost > 0)).toEqual([]);
});

it('loses nothing from a client that draws six frames a second', () => {
  const ticks = run(times(40, 0).flatMap(() => [0, 0, 0, 0, 5]));
  expect(ticks.filter(({ lost }) => lost > 0)).toEqual([]);
});

it('sheds a backlog that it has no credit for', () => {
  const ticks = run([...times(30, 1), 3, ...times(20, 1)]).slice(30);
  expect(ticks.map(({ waiting }) => waiting)).toEqual([...times(12, 2), 1, ...times(8, 0)]);
});

it('sheds the spares from a late packet by running them, one in three ticks, and loses none', () => {
  const ticks = run([...times(30, 1), 0, 0, 3, ...times(20, 1)]).slice(32);
  expect(ticks.map(({ steps }) => steps)).toEqual([...times(12, 1), 2, 1, 1, 2, ...times(5, 1)]);
  expect(ticks.filter(({ lost }) => lost > 0)).toEqual([]);
});

it.each([3, 5, 6, 30])(
  'waits for a late packet just after a rest of %d ticks, and does not take it for a stall',
  (restTicks) => {
    const budget = new StepBudget();
    budget.plan(1);
    for (let tick = 0; tick < restTicks; tick++) budget.plan(0, true);
    expect(budget.plan(1, true).steps).toBe(1);
    // Two credits are kept, so four more ticks fill the bank.
    for (let tick = 0; tick < 4; tick++) budget.plan(0);
    expect(budget.plan(3).steps).toBe(1);
  },
);

it('keeps its spares for ten seconds once a hero has stood still for want of those that it shed', () => {
  const late = [0, 2, ...times(29, 1)];
  const ticks = run([...times(30, 1), ...late, ...late, ...late, ...late, ...times(300, 1)]).slice(30);
  const uneven = ticks.flatMap(({ steps }, tick) => (steps === 1 ? [] : [[tick, steps]]));
  // The fourth late packet is the last to need the spare, in tick 93.
  expect(uneven).toEqual([
    [0, 0],
    [13, 2],
    [31, 0],
    [94 + 300, 2],
  ]);
});

it('has a step for 999 ticks in 1,000 on a link of 150 ± 100 ms, once that link is known', () => {
  const known = Array.from({ length: 20 }, (_, seed) => {
    const random = createRandom(seed + 1);
    const arrivals = times(1810, 0);
    // One input a tick, each 25 to 125 ms on its way, and none overtakes another.
    let arrivesMs = 0;
    for (let input = 0; input < 1800; input++) {
      arrivesMs = Math.max(arrivesMs, (input * 1000) / 30 + 25 + 100 * random());
      arrivals[Math.ceil((arrivesMs * 30) / 1000)]++;
    }
    return run(arrivals).slice(150, 1800);
  }).flat();
  expect(known.filter(({ steps }) => steps === 0).length).toBeLessThan(known.length / 1000);
  expect(known.filter(({ lost }) => lost > 0)).toEqual([]);
});
