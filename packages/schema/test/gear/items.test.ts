import { describe, expect, it } from 'vitest';
import written from '../../../../assets/data/items.json' with { type: 'json' };
import { ARMOUR_SLOTS, DEFAULT_BODY, heroBody, itemsFile, PARTS, SLOTS } from '../../src/index.ts';

const { items } = itemsFile.parse(written);
const hat = { id: 'hat', name: 'Hat', slots: ['head'], parts: ['strawHat'], colours: { main: '#112233' } };

function problems(file: unknown): string[] {
  return (
    itemsFile.safeParse(file).error?.issues.map(({ path, message }) => `${path.join('.')} ${message}`) ?? []
  );
}

describe('the built-in items', () => {
  it('fill all 21 slots, 9 of them armour', () => {
    expect(new Set(SLOTS).size).toBe(21);
    expect(ARMOUR_SLOTS).toHaveLength(9);
    expect(new Set(items.flatMap((item) => item.slots))).toEqual(new Set(SLOTS));
  });

  it('have at least 30 different shapes, and use every part', () => {
    expect(new Set(items.map((item) => item.parts.join())).size).toBeGreaterThanOrEqual(30);
    expect(new Set(items.flatMap((item) => item.parts))).toEqual(new Set(Object.keys(PARTS)));
  });

  it('start a hero in shirt and pants with a stick, and a hat, cloak and breastplate in the bag', () => {
    const slotsOf = (place: string) =>
      new Set(items.flatMap((item) => (item.starter === place ? item.slots : [])));
    expect(slotsOf('worn')).toEqual(new Set(['shirt', 'pants', 'weapon']));
    expect(slotsOf('bag')).toEqual(new Set(['head', 'cloak', 'chest']));
    expect(items.find((item) => item.id === 'stick')).toMatchObject({ starter: 'worn', damage: 10 });
  });
});

describe('items.json', () => {
  it('needs no numbers in an entry, and reads the same a second time', () => {
    const once = itemsFile.parse({ items: [hat] });
    expect(once.items[0]).toMatchObject({ fit: 'all', damage: 0, armour: 0, rarity: 'common' });
    expect(itemsFile.parse(once)).toEqual(once);
  });

  it.each([
    [
      { parts: ['strawHat', 'sombrero'] },
      /^items\.1\.parts\.1 item "bad": unknown part "sombrero".*strawHat/,
    ],
    [{ parts: ['bareChest'] }, /^items\.1\.parts\.0 item "bad": unknown part/],
    [{ parts: [] }, /^items\.1\.parts item "bad": must name a part/],
    [{ slots: ['scalp'] }, /^items\.1\.slots\.0 item "bad": unknown slot "scalp".*head/],
    [{ slots: [] }, /^items\.1\.slots item "bad"/],
    [{ slots: ['head', 'head'] }, /^items\.1\.slots item "bad": names a slot twice/],
    [
      { colours: { main: '#112233', brim: '#112233' } },
      /^items\.1\.colours item "bad": unknown colour range "brim"/,
    ],
    [{ colours: { main: 'red' } }, /^items\.1\.colours\.main item "bad": must be a colour/],
    [{ colours: {} }, /^items\.1\.colours\.main item "bad"/],
    [{ armour: -1 }, /^items\.1\.armour item "bad"/],
    [{ armor: 1 }, /^items\.1 item "bad".*"armor"/],
    [{ id: 'hat' }, /^items\.1\.id item "hat": an earlier entry has the same id/],
    [{ id: undefined }, /^items\.1\.id item number 2/],
  ])('reports %j once, by item and field', (change, message) => {
    expect(problems({ items: [hat, { ...hat, id: 'bad', ...change }] })).toEqual([
      expect.stringMatching(message),
    ]);
  });

  it('refuses more starter items than a bag holds', () => {
    const starters = (length: number) =>
      Array.from({ length }, (_, index) => ({ ...hat, id: `hat-${index}`, starter: 'bag' }));
    expect(problems({ items: starters(24) })).toEqual([]);
    expect(problems({ items: starters(25) })).toEqual([expect.stringContaining('at most 24')]);
  });
});

describe('a body', () => {
  it('may name a base that is not in the data today', () => {
    expect(heroBody.safeParse({ ...DEFAULT_BODY, base: 'knight' }).success).toBe(true);
  });

  it.each([{ skin: 'url(x)' }, { base: '' }, { base: 'x'.repeat(41) }, { wings: true }])(
    'refuses %j',
    (change) => {
      expect(heroBody.safeParse({ ...DEFAULT_BODY, ...change }).success).toBe(false);
    },
  );
});
