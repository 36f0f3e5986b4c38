import { expect, it } from 'vitest';
import { RoomChange } from '../../src/invite/change-room.ts';

/** A change of room whose join fails at the given step, if any. */
function setUp(failsAt?: 'seat' | 'socket') {
  const steps: string[] = [];
  const current = { roomCode: 'BBBBBB', status: 'online', leave: async () => void steps.push('leave') };
  async function step(name) {
    await Promise.resolve();
    if (name === failsAt) throw new Error(`No ${name}`);
    steps.push(name);
  }
  const { start } = new RoomChange(current, {
    async connect({ beforeEntering }) {
      await step('seat');
      await beforeEntering();
      await step('socket');
    },
    onArrived: () => steps.push('arrived'),
    onStranded: (error) => steps.push(`stranded: ${error.message}`),
  });
  return { start, steps, current };
}

it('leaves the old room only with a seat in the new, and goes once for two presses', async () => {
  const { start, steps } = setUp();
  await Promise.all([start('new'), start('new')]);
  expect(steps).toEqual(['seat', 'leave', 'socket', 'arrived']);
});

it('stays for a refusal, and for the code of the room that it is in', async () => {
  const { start, steps } = setUp('seat');
  await expect(start('CCCCCC')).rejects.toThrow('No seat');
  await expect(start('bbb bbb')).rejects.toThrow('already');
  expect(steps).toEqual([]);
});

it('reports a join that fails once the old room is left', async () => {
  const { start, steps } = setUp('socket');
  await start(null);
  expect(steps).toEqual(['seat', 'leave', 'stranded: No socket']);
});

it('does not take back a hero whose connection ended while it waited', async () => {
  const { start, steps, current } = setUp();
  const going = start('new');
  current.status = 'ended';
  await expect(going).rejects.toMatchObject({ reason: 'left' });
  expect(steps).toEqual(['seat']);
});
