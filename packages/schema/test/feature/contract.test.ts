import { schema, t } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createContract } from '../../src/contract/contract.ts';
import { itemsFormat, withoutAbsentFeatures, worldFormat } from '../../src/contract/data-formats.ts';
import { featureVersions } from '../../src/contract/versions.ts';
import { defineFeature } from '../../src/feature/define-feature.ts';
import type { Feature } from '../../src/feature/feature.ts';
import { inStartOrder } from '../../src/feature/order.ts';
import { gatherFeatures } from '../../src/feature/parts.ts';
import { defineMessage } from '../../src/protocol/messages.ts';

const fields = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, t.uint8().default(0)]));
const fit = (...features: Feature[]) => [
  createContract(features),
  worldFormat(features),
  itemsFormat(features),
];

describe('features that do not fit together', () => {
  const first = defineFeature({
    name: 'first',
    buttons: ['kick'],
    predicted: { charge: t.uint8().default(0) },
    messages: [defineMessage('wave', z.object({}))],
    snapReasons: ['Recall'],
    itemKeys: { weight: z.number().default(0) },
  });

  it.each([
    [{ buttons: ['kick'] }, /"kick": the feature "first" has/],
    [{ buttons: ['jump'] }, /"jump": the engine has/],
    [{ buttons: ['aim'] }, /"aim": the engine has/],
    [{ numbers: { kick: { min: 0, max: 1 } } }, /"kick": the feature "first" has/],
    [{ numbers: { aimPitch: { min: 0, max: 1 } } }, /"aimPitch": the engine has/],
    [{ numbers: { move: { min: 0, max: 1 } } }, /"move": the engine has/],
    [{ buttons: ['lean'], numbers: { lean: { min: 0, max: 1 } } }, /"lean" a name that no button has/],
    [{ numbers: { lean: { min: 0, max: Infinity } } }, /"lean" a "min" that is less than its "max"/],
    [{ numbers: { lean: { min: 1, max: 2 } } }, /"lean" a "default" from 1 to 2/],
    [{ numbers: { lean: { min: 0, max: 1.5, whole: true } } }, /"lean" a whole/],
    [{ predicted: { charge: t.uint8().default(0) } }, /"charge": the feature "first" has/],
    [{ predicted: { x: t.uint8().default(0) } }, /"x": the engine has/],
    [{ predicted: { clone: t.uint8().default(0) } }, /"clone": every schema has/],
    [{ predicted: { word: t.string().default('') } }, /"word" one of boolean/],
    [{ predicted: { level: t.uint8() } }, /"level" a default/],
    [{ predicted: fields(42) }, /"f41": a schema holds 63 fields/],
    [{ state: { room: fields(64) } }, /64 fields in state.room/],
    [{ messages: [defineMessage('wave', z.object({}))] }, /"wave": the feature "first" has/],
    [{ messages: [defineMessage('equip', z.object({}))] }, /"equip": the engine has/],
    [{ messages: [defineMessage('closingReason', z.string())] }, /"closingReason": the engine has/],
    [{ snapReasons: ['Recall'] }, /"Recall": the feature "first" has/],
    [{ itemKeys: { weight: z.number() } }, /"weight": the feature "first" has/],
    [{ itemParts: ['stick'] }, /"stick": the engine has/],
    [{ keys: { movement: { gravity: z.number() } } }, /"gravity": the engine has/],
    [{ stored: z.object({ points: z.int() }) }, /default for every key/],
  ])('are refused by name: %#', (definition, problem) => {
    const start = () => fit(first, defineFeature({ name: 'second', ...definition } as never));
    expect(start).toThrow(/^The feature "second" /);
    expect(start).toThrow(problem);
  });

  it("are refused for a name that is one of the engine's own", () => {
    expect(() => fit(defineFeature({ name: 'heroes', state: { room: fields(1) } }))).toThrow(
      '"heroes": the engine has',
    );
    expect(() => fit(defineFeature({ name: 'view', config: z.object({}) }))).toThrow(
      '"view": the engine has',
    );
  });

  it('may fill a schema to its last field', () => {
    const { Motion } = createContract([first, defineFeature({ name: 'second', predicted: fields(41) })]);
    expect(Object.keys(new Motion().toJSON())).toHaveLength(63);
  });
});

it('starts each feature after those that it requires, and otherwise by name', () => {
  const [zinc, bread] = [defineFeature({ name: 'zinc' }), defineFeature({ name: 'bread' })];
  const anvil = defineFeature({ name: 'anvil', requires: [zinc] });
  expect(inStartOrder([bread, anvil]).map(({ name }) => name)).toEqual(['zinc', 'anvil', 'bread']);
  expect(() => inStartOrder([zinc, defineFeature({ name: 'zinc' })])).toThrow('"zinc" is defined twice');
});

it('refuses a folder that was copied and not renamed', () => {
  const xp = defineFeature({ name: 'xp' });
  expect(() => gatherFeatures({ 'a/gold/shared.ts': { xp } })).toThrow("name: 'gold'");
  expect(() => gatherFeatures({ 'a/gold/server.ts': { default: { feature: xp } } })).toThrow(
    '"gold" must have its own part',
  );
});

it("changes a feature's version with what goes over the wire, and with nothing else", () => {
  const versionOf = (definition: object) =>
    featureVersions([defineFeature({ name: 'one', ...definition })]).one;
  const boat = (field: object) => ({ state: { room: { boats: t.map(schema(field as never)) } } });
  const message = (payload: z.ZodType) => ({ messages: [defineMessage('row', z.object({ payload }))] });
  const changes = [
    {},
    { buttons: ['row'] },
    { predicted: { oars: t.uint8().default(0) } },
    { predicted: { oars: t.uint16().default(0) } },
    boat({ x: t.uint8() }),
    boat({ y: t.uint8() }),
    message(z.int()),
    message(z.string()),
    { snapReasons: ['Sunk'] },
  ];
  expect(new Set(changes.map(versionOf)).size).toBe(changes.length);
  expect(versionOf({ config: z.object({ speed: z.number() }) })).toBe(versionOf({}));
  expect(versionOf(message(z.number().default(Math.random)))).toBe(
    versionOf(message(z.number().default(Math.random))),
  );
});

it("ignores a feature's keys in the engine's sections only while it is absent, and only if they are listed", () => {
  const climb = defineFeature({ name: 'climb', keys: { movement: { grip: z.number().default(1) } } });
  const file = { featureKeys: ['movement.grip'], movement: { grip: 3 } };
  const read = (value: unknown, features: Feature[]) =>
    worldFormat(features).parse(withoutAbsentFeatures(value, features));

  expect(climb.keysOf(read(file, [climb])).movement.grip).toBe(3);
  expect(read(file, []).movement).not.toHaveProperty('grip');
  expect(() => read({ ...file, movement: { gripp: 3 } }, [])).toThrow('gripp');
});

it("ignores an absent feature's listed key in every map", () => {
  const snow = defineFeature({ name: 'snow', keys: { island: { drifts: z.number().default(1) } } });
  const file = { featureKeys: ['island.drifts'], maps: { peak: { size: 64, drifts: 3 } } };
  const peakWith = (features: Feature[]) =>
    worldFormat(features).parse(withoutAbsentFeatures(file, features)).maps.peak;

  expect(peakWith([snow])).toHaveProperty('drifts', 3);
  expect(peakWith([])).not.toHaveProperty('drifts');
});
