import { describe, expect, it } from 'vitest';
import { DEFAULT_BODY, heroBody } from '../../src/gear/body.ts';
import { itemsFile } from '../../src/items/items.ts';

const hat = { id: 'hat', name: 'Hat', slots: ['head'], parts: ['strawHat'], colours: { main: '#112233' } };

function problems(file: unknown): string[] {
  return (
    itemsFile.safeParse(file).error?.issues.map(({ path, message }) => `${path.join('.')} ${message}`) ?? []
  );
}

describe('items.json', () => {
  it('needs no numbers in an entry, and reads the same a second time', () => {
    const once = itemsFile.parse({ items: [hat] });
    expect(once.items[0]).toMatchObject({ fit: 'all', rarity: 'common' });
    expect(itemsFile.parse(once)).toEqual(once);
  });

  it('takes an item that is only carried, whose model has no socket', () => {
    const potion = {
      id: 'potion',
      name: 'Potion',
      slots: [],
      stack: 20,
      model: { file: 'models/potion.glb' },
    };
    expect(itemsFile.parse({ items: [potion] }).items).toMatchObject([potion]);
  });

  it.each([{}, { items: [] }])('reads %j as a game with no items', (file) => {
    expect(itemsFile.parse(file).items).toEqual([]);
  });

  it.each([
    [
      { parts: ['strawHat', 'sombrero'] },
      /^items\.1\.parts\.1 item "bad": unknown part "sombrero".*strawHat/,
    ],
    [{ parts: ['bareChest'] }, /^items\.1\.parts\.0 item "bad": unknown part/],
    [{ parts: [] }, /^items\.1\.parts item "bad": must name a part/],
    [{ slots: ['scalp'] }, /^items\.1\.slots\.0 item "bad": unknown slot "scalp".*head/],
    [{ slots: undefined }, /^items\.1\.slots item "bad"/],
    [{ stack: 5 }, /^items\.1\.stack item "bad": an item that is worn cannot stack/],
    [{ slots: [], stack: 0 }, /^items\.1\.stack item "bad"/],
    [{ slots: [], starter: 'worn' }, /^items\.1\.starter item "bad": must be "bag"/],
    [{ slots: [], stack: 5, starter: 'bag', starterCount: 6 }, /^items\.1\.starterCount item "bad"/],
    [{ model: { file: 'models/hat.glb' } }, /^items\.1\.model\.socket item "bad": must be one of/],
    [{ slots: ['head', 'head'] }, /^items\.1\.slots item "bad": names a slot twice/],
    [
      { colours: { main: '#112233', brim: '#112233' } },
      /^items\.1\.colours item "bad": unknown colour range "brim"/,
    ],
    [{ colours: { main: 'red' } }, /^items\.1\.colours\.main item "bad": must be a colour/],
    [{ colours: {} }, /^items\.1\.colours\.main item "bad"/],
    [{ name: '' }, /^items\.1\.name item "bad"/],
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
