import { itemsFormat, worldFormat } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { HAT } from '../../../../packages/server-core/test/data/folder.ts';
import { jsonSchemaFiles } from '../../../../packages/tools/src/schemas/json-schemas.ts';
import { featuresInPlay } from '../../../src/index.ts';

const demo = await featuresInPlay();
const SCHEMAS = await jsonSchemaFiles();
const itemsFile = itemsFormat(demo);

const IS_BOUNDED: Record<string, (node) => boolean> = {
  number: (node) =>
    'enum' in node ||
    (Number.isFinite(node.minimum ?? node.exclusiveMinimum) &&
      Number.isFinite(node.maximum ?? node.exclusiveMaximum)),
  integer: (node) => IS_BOUNDED.number(node),
  array: (node) => 'maxItems' in node || (Array.isArray(node.items) && !node.additionalItems),
  string: (node) =>
    'maxLength' in node || 'enum' in node || 'const' in node || /^\^[^*+]*\$$/.test(node.pattern),
};

function unboundedIn(node, path: string): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const here = IS_BOUNDED[node.type]?.(node) === false ? [path] : [];
  return [...here, ...Object.entries(node).flatMap(([key, child]) => unboundedIn(child, `${path}/${key}`))];
}

// camera.json takes any positive number in places, and extremes.test.ts shows that to be harmless.
it.each(['world.schema.json', 'items.schema.json'])('bounds every number, list and string in %s', (name) => {
  expect(unboundedIn(JSON.parse(SCHEMAS[name]), name)).toEqual([]);
});

const worldWith = (section: string, values: object) => worldFormat(demo).safeParse({ [section]: values });

it('refuses numbers that would wrap, round to no time, or overflow', () => {
  expect(itemsFile.safeParse({ items: [{ ...HAT, value: 5_000_000_003 }] }).success).toBe(false);
  expect(worldWith('tide', { sweepAfterSeconds: 1e-11 }).success).toBe(false);
  expect(worldWith('movement', { gravity: 1e200 }).success).toBe(false);
});

it('takes the huge numbers that stand for "never" and "everywhere"', () => {
  expect(
    worldWith('tide', { lowSeconds: 1e9, sweepDepth: 999_999, sweepAfterSeconds: 1e9 }).error,
  ).toBeUndefined();
  expect(worldWith('view', { radius: 1e9 }).error).toBeUndefined();
  expect(itemsFile.safeParse({ items: [{ ...HAT, armour: 1e9, value: 1e6 }] }).error).toBeUndefined();
});

it('refuses more than 50,000 items, before it looks at any', () => {
  const { error } = itemsFile.safeParse({ items: Array.from({ length: 50_001 }, () => ({})) });
  expect(error?.issues).toMatchObject([{ code: 'too_big', path: ['items'] }]);
});
