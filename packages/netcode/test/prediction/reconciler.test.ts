import { Motion, TICK_HZ } from '@tidewake/schema';
import { TICK_WINDOW, plainMotion } from '@tidewake/schema/internal';
import { NO_INPUT } from '@tidewake/sim/internal';
import { describe, expect, it, vi } from 'vitest';
import { Reconciler } from '../../src/prediction/reconciler.ts';

const AN_HOUR = 3600 * TICK_HZ;
const RESTED_TICK = AN_HOUR - TICK_WINDOW.behind;

/** Has sent inputs for the ticks from 101 on. Its map never loads, so each step is counted and changes nothing. */
function afterSending(inputs) {
  const own = { motion: plainMotion(new Motion()), tickOffset: 100, idleSteps: 0 };
  const step = vi.fn(() => undefined);
  const reconciler = new Reconciler({ own, answered: 0, roomTick: 100 }, step);
  for (let number = 1; number <= inputs; number++) reconciler.predict(number, { ...NO_INPUT }, 0);
  step.mockClear();
  return { own, step, reconciler };
}

describe('a tab that was hidden for an hour does not step through it', () => {
  it.each([
    ['at rest', 0, 0, 0],
    ['with its last inputs answered as predicted', 2, 2, 0],
    ['with a hero who then landed', 2, 2, 20],
    ['with an input that it never sent', 3, 2, 0],
    ['with that input, and a hero who then landed', 3, 2, 20],
    ['with that input, and a hero who still rides', 3, 2, RESTED_TICK - 102],
  ])('%s', (_, inputs, answered, idleSteps) => {
    const { own, step, reconciler } = afterSending(inputs);
    own.idleSteps = idleSteps;
    own.motion.x = idleSteps > 0 ? 5 : 0;

    reconciler.reconcile({ own, answered, roomTick: AN_HOUR });
    reconciler.idleUntil(AN_HOUR);

    expect(reconciler.tick).toBe(AN_HOUR);
    expect(reconciler.motion.x).toBe(own.motion.x);
    expect(step).toHaveBeenCalledTimes(TICK_WINDOW.behind);
  });
});

it('keeps its prediction while the server goes on without inputs that a stall holds up', () => {
  const { own, step, reconciler } = afterSending(5 * TICK_HZ);
  const { tick } = reconciler;
  own.idleSteps = 20;
  own.motion.x = 5;

  reconciler.reconcile({ own, answered: 0, roomTick: tick });

  expect(step).not.toHaveBeenCalled();
  expect(reconciler).toMatchObject({ tick, motion: { x: 0 } });
});
