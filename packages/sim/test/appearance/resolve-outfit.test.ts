import {
  BASE_BODIES,
  BODY_PARTS,
  DEFAULT_BODY,
  PARTS,
  SLOTS,
  itemsFile,
  withoutAbsentFeatures,
  type Appearance,
  type Region,
} from '@tidewake/schema/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { resolveOutfit } from '../../src/appearance/resolve-outfit.ts';

const table = itemsFile.parse(withoutAbsentFeatures(written, [])).items;
const items = new Map(table.map((item) => [item.id, item]));

const partsOf = (worn: Appearance['worn'], body = DEFAULT_BODY) => resolveOutfit({ body, worn }, items).parts;
const namesOf = (...given: Parameters<typeof partsOf>) => partsOf(...given).map(({ name }) => name);

describe('resolveOutfit', () => {
  it('gives four different bodies in underwear when nothing is worn', () => {
    const bare = BASE_BODIES.map(({ id }) => namesOf({}, { ...DEFAULT_BODY, base: id }));
    expect(new Set(bare.map(String)).size).toBe(4);
    for (const names of bare) {
      expect(names).toContain('drawers');
      expect(names.filter((name) => name in PARTS)).toEqual([]);
    }
  });

  it('drops the part of a shirt that is under a breastplate, and keeps its sleeves', () => {
    const names = namesOf({ shirt: 'linen-shirt', chest: 'breastplate' });
    expect(names).toEqual(expect.arrayContaining(['breastplate', 'shortSleeves', 'shirtHem']));
    expect(names).not.toContain('shirt');
    expect(names).not.toContain('vest');
  });

  it('shows an item that fills three slots once', () => {
    const names = namesOf({ chest: 'hauberk', abdomen: 'hauberk', upperArms: 'hauberk' });
    expect(names.filter((name) => name.startsWith('mail'))).toEqual(['mailCoat', 'mailSleeves']);
  });

  it('puts each of two like rings on its own hand', () => {
    const rings = partsOf({ leftRing: 'ruby-ring', rightRing: 'ruby-ring' }).filter(
      ({ name }) => name === 'gemRing',
    );
    expect(rings.map(({ side }) => side)).toEqual(['left', 'right']);
  });

  it("paints a part in its own item's colours and its wearer's skin", () => {
    const cap = {
      ...table[0]!,
      id: 'cap',
      parts: ['bandana' as const],
      colours: { main: '#010203', trim: '#040506' },
    };
    const { parts } = resolveOutfit(
      { body: { ...DEFAULT_BODY, skin: '#070809' }, worn: { head: 'cap' } },
      new Map([['cap', cap]]),
    );
    const painted = parts.filter(({ palette }) => palette.main === '#010203');
    expect(painted).toMatchObject([
      { name: 'bandana', palette: { trim: '#040506', accent: '#010203', skin: '#070809' } },
    ]);
  });

  it("shows a model in place of its item's parts, hiding hair but not the head", () => {
    const model = { file: 'models/helm.glb', socket: 'head' } as const;
    const modelled = new Map([['helm', { ...items.get('diving-helm')!, model }]]);
    const names = resolveOutfit({ body: DEFAULT_BODY, worn: { head: 'helm' } }, modelled).parts.map(
      ({ name }) => name,
    );
    expect(names).toContain('head');
    expect(names).not.toContain('divingHelm');
    expect(names).not.toContain('tousledHair');
  });

  it('draws an unknown item as nothing, and an unknown base as the default', () => {
    expect(partsOf({ head: 'lost-hat' }, { ...DEFAULT_BODY, base: 'lost-body' })).toEqual(partsOf({}));
  });

  it('leaves no hole in the body, and no region with two layers, whatever is worn', () => {
    const regions: Record<string, readonly Region[]> = { ...PARTS, ...BODY_PARTS };
    const needed = [
      'face',
      'chest',
      'abdomen',
      'hips',
      'upperArms',
      'lowerArms',
      'hands',
      'upperLegs',
      'lowerLegs',
      'feet',
    ];
    const choices = SLOTS.map(
      (slot) =>
        [
          slot,
          fc.constantFrom(...table.filter((item) => item.slots.includes(slot)).map(({ id }) => id)),
        ] as const,
    );
    const anyWorn = fc.record(Object.fromEntries(choices), { requiredKeys: [] });

    fc.assert(
      fc.property(anyWorn, fc.constantFrom(...BASE_BODIES), (worn, { id }) => {
        // The parts of one layer share one palette object.
        const layerAt = new Map<Region, object>();
        for (const { name, palette } of partsOf(worn, { ...DEFAULT_BODY, base: id })) {
          for (const region of regions[name]!) {
            expect(layerAt.get(region) ?? palette).toBe(palette);
            layerAt.set(region, palette);
          }
        }
        expect([...layerAt.keys()]).toEqual(expect.arrayContaining(needed));
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});
