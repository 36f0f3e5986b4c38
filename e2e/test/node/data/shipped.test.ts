import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARMOUR_SLOTS, PARTS, SLOTS } from '@tidewake/schema/internal';
import { parseOptions, projectAt } from '@tidewake/server-core/internal';
import { describe, expect, it } from 'vitest';
import { loadData } from '../../../../packages/server-core/src/data/index.ts';
import { importFeatures } from '../../../../packages/tools/src/project.ts';
import { jsonSchemaFiles } from '../../../../packages/tools/src/schemas/json-schemas.ts';
import { ROOT } from '../../../src/index.ts';

const project = projectAt(ROOT, await importFeatures(['shared.ts', 'server.ts']));
const { data, warnings } = await loadData({ ...parseOptions([]), project });
const { items } = data.items;

it("loads the demo's data with no warning", () => expect(warnings).toEqual([]));

it.each(Object.entries(await jsonSchemaFiles()))(
  'has a current %s (if not: npm run schemas)',
  (name, text) => {
    expect(JSON.parse(readFileSync(join(project.builtInData, name), 'utf8'))).toEqual(JSON.parse(text));
  },
);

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
