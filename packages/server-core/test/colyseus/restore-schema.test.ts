import { Decoder, Encoder, schema, t } from '@colyseus/schema';
import { expect, it } from 'vitest';
import { restoreSchema } from '../../src/colyseus/restore-schema.ts';

const Pet = schema({ age: t.uint8().default(1) }, 'Pet');
const Camp = schema(
  {
    slots: t.array('uint8').default([1, 2, 3]),
    stock: t.map('uint8'),
    pack: t.array(Pet),
    herd: t.set(Pet),
    notes: t.collection('string').optional(),
    favourite: t.ref(Pet),
    title: t.string().optional(),
    flags: t.array('boolean').optional(),
  },
  'Camp',
);

function restoredOnAClient(saved) {
  const [camp, copy] = [new Camp(), new Camp()];
  restoreSchema(camp, saved);
  copy.slots.clear();
  new Decoder(copy).decode(new Encoder(camp).encodeAll());
  return copy.toJSON();
}

it('restores an emptied list, an optional collection, and collections of schemas', () => {
  const saved = {
    slots: [],
    stock: { rope: 0 },
    pack: [{ age: 4 }, { age: 5 }],
    herd: [{ age: 6 }],
    notes: ['a', 'a'],
    favourite: { age: 7 },
    title: '',
  };
  expect(restoredOnAClient(saved)).toEqual(saved);
});

it('keeps the default of a field that is new or has changed its type, at any depth', () => {
  const saved = { slots: ['a'], stock: [5], pack: [{ age: 'old' }, {}], herd: {}, favourite: 3, title: 4 };
  expect(restoredOnAClient(saved)).toEqual({
    slots: [1, 2, 3],
    stock: {},
    pack: [{ age: 1 }, { age: 1 }],
    herd: [],
    favourite: { age: 1 },
  });
});

it('keeps a list of booleans in which a feature has put numbers', () => {
  expect(restoredOnAClient({ flags: [true, 1, 0] }).flags).toEqual([true, true, false]);
});
