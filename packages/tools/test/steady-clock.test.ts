import { expect, it } from 'vitest';
import { useSteadyClock } from '../src/testing/steady-clock.ts';

useSteadyClock();
const fired = new Promise((resolve) => setTimeout(resolve, 20, 'fired'));
useSteadyClock();

it('keeps its timers when a file asks for it twice', async () => {
  const later = new Promise((resolve) => setTimeout(resolve, 100, 'lost'));
  expect(await Promise.race([fired, later])).toBe('fired');
});
