import { LocalPresence } from '@colyseus/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Takeovers } from '../../src/roster/takeover.ts';

it('hands a whole crowd over among many islands, with no warning of a leak', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const presence = new LocalPresence();
  const place = { x: 1, y: 2, z: 3, yaw: 0, health: 40 };
  const [island] = Array.from(
    { length: 12 },
    (_, index) => new Takeovers(presence, (id) => (index === 11 && id === '0' ? place : undefined)),
  );

  const places = await Promise.all(
    Array.from({ length: 50 }, (_, id) => island!.announce({ id: `${id}`, epoch: 2 })),
  );
  expect(places).toEqual([place, ...Array.from({ length: 49 })]);
  expect(warn).not.toHaveBeenCalled();
});
