import { RoomState, progressAt } from '@tidewake/schema/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SwitchBoard } from '../../src/realm/switches.ts';

const DURATIONS = [7.5, 30, 400.25];

function open() {
  const room = { tick: 0, state: new RoomState() };
  const movers = DURATIONS.map((durationTicks) => ({ switch: 'gate', durationTicks }));
  return { room, switches: new SwitchBoard(room, [{ movers, markers: [{ switch: 'bell' }] }]) };
}

it('takes effect 12 ticks after it is set', () => {
  const { room, switches } = open();
  switches.set('gate', true);
  expect([switches.isWanted('gate'), switches.isOn('gate'), switches.isOn('gate', 11)]).toEqual([
    true,
    false,
    false,
  ]);
  room.tick = 12;
  expect(switches.isOn('gate')).toBe(true);
});

it('is wanted while it is set or anything holds it', () => {
  const { switches } = open();
  const [first, second] = [switches.hold('gate'), switches.hold('gate')];
  first();
  first();
  switches.set('gate', false);
  expect([switches.isWanted('gate'), switches.isSet('gate')]).toEqual([true, false]);
  second();
  expect(switches.isWanted('gate')).toBe(false);
  switches.set('gate', true);
  switches.hold('gate')();
  expect(switches.isWanted('gate')).toBe(true);
});

it('sends a short record that gives the same progress as counting every tick', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 3, 20, 150), { minLength: 60, maxLength: 60 }), (gaps) => {
      const { room, switches } = open();
      const wanted: boolean[] = [];
      let progress = DURATIONS.map(() => 0);
      gaps.forEach((gap, index) => {
        switches.set('gate', index % 2 === 0);
        for (let count = 0; count < gap; count++) {
          wanted[room.tick] = index % 2 === 0;
          const step = wanted[room.tick++ - 12] ? 1 : -1;
          progress = progress.map((each, at) => Math.min(DURATIONS[at], Math.max(0, each + step)));
        }
        const sent = room.state.switches.get('gate');
        expect(DURATIONS.map((duration) => progressAt(JSON.parse(sent), duration, room.tick))).toEqual(
          progress,
        );
        expect(sent.length).toBeLessThan(300);
      });
    }),
    { seed: 1, numRuns: 10 },
  );
});

it('refuses a bad name, and more than 256 switches in use that no map names', () => {
  const { room, switches } = open();
  for (const name of ['', 'x'.repeat(65), undefined])
    expect(() => switches.set(name, true)).toThrow('1 to 64');
  for (let count = 0; count < 256; count++) switches.set(`${count}`, true);
  expect(() => switches.hold('more')).toThrow('256 switches');
  switches.set('bell', true);
  switches.set('0', false);
  room.tick += 200;
  switches.set('more', true);
  expect(room.state.switches.size).toBe(257);
});
