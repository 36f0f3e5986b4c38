import { LocalPresence } from '@colyseus/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Takeovers } from '../../src/roster/takeover.ts';
import { Superseded } from '../../src/storage/index.ts';

const snapshot = {
  place: { x: 1, y: 2, z: 3, yaw: 0, health: 40 },
  playState: {
    epoch: 1,
    ended: false,
    motion: {},
    vitals: {},
    hero: {},
    own: {},
    kept: { luck: { left: 3 } },
  },
};

/** The first room has the hero '0'. */
function createMaps(count: number) {
  const presence = new LocalPresence();
  const heroes = [snapshot];
  return Array.from(
    { length: count },
    (_, index) => new Takeovers(presence, ({ id }) => (index === 0 && id === '0' ? heroes.pop() : undefined)),
  );
}

async function fetchTo(room: Takeovers, id: string, epoch: number, ready = Promise.resolve()) {
  let fetched;
  await room.fetch({ id, epoch, playState: undefined }, ready, (handedOver) => (fetched = handedOver));
  return fetched;
}

it('hands a whole crowd over among many rooms, with no warning of a leak', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const room = createMaps(12).at(-1)!;
  const fetched = await Promise.all(Array.from({ length: 50 }, (_, id) => fetchTo(room, `${id}`, 2)));
  expect(fetched).toEqual([snapshot, ...Array.from({ length: 49 })]);
  expect(warn).not.toHaveBeenCalled();
});

it('hands a hero to the newer of two claims that cross', async () => {
  const [, second, third] = createMaps(3);
  const [, newer] = await Promise.allSettled([fetchTo(second!, '0', 2), fetchTo(third!, '0', 3)]);
  expect(newer).toMatchObject({ value: snapshot });
});

it('turns away a claim that a newer one overtakes before it is ready', async () => {
  const [, second, third] = createMaps(3);
  const newer = fetchTo(third!, '0', 3);
  await expect(fetchTo(second!, '0', 2, newer)).rejects.toThrow(Superseded);
  expect(await newer).toEqual(snapshot);
});

it('hands over a hero who has left, until their last save is known to have landed', async () => {
  const [, left, next] = createMaps(3);
  left!.keep({ id: 'al', epoch: 1 }, snapshot);
  expect(await fetchTo(next!, 'al', 2)).toEqual(snapshot);
});
