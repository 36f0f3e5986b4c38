import { readFileSync } from 'node:fs';
import { cameraJsonSchema } from '@tidewake/camera-core';
import { MOST_ENTRIES, bodyEntry, itemEntry, itemsFile, worldFile } from '@tidewake/schema';
import JSON5 from 'json5';
import { z } from 'zod';
import { isSection } from '../apps/server/src/data/overlay.ts';
import { BUILT_IN_DATA } from '../apps/server/src/paths.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

function toJsonSchema(title: string, schema: z.ZodType): JsonSchema {
  const converted = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return { ...converted, title, allowComments: true, allowTrailingCommas: true };
}

/** A `world.json` under `--data` need not repeat the keys that the built-in one has. */
function excuseKeys(schema: JsonSchema, builtIn: unknown): JsonSchema {
  if (!isSection(builtIn)) return schema;
  schema.required = schema.required?.filter((key) => !(key in builtIn));
  if (schema.required?.length === 0) delete schema.required;
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    if (typeof property === 'object') excuseKeys(property, builtIn[key]);
  }
  return schema;
}

/** The text of each schema file in `assets/data`, which gives editors completion and checks. */
export function jsonSchemaFiles(): Record<string, string> {
  const builtInWorld: unknown = JSON5.parse(readFileSync(`${BUILT_IN_DATA}/world.json`, 'utf8'));
  // itemsFile checks its entries one by one in code, which JSON Schema cannot see into.
  const items = z.strictObject({
    ...itemsFile.shape,
    items: z.array(itemEntry).max(MOST_ENTRIES),
    bodies: z.array(bodyEntry).max(MOST_ENTRIES).optional(),
  });
  const schemas = {
    'camera.schema.json': cameraJsonSchema(),
    'items.schema.json': toJsonSchema('Items and bodies', items),
    'world.schema.json': excuseKeys(toJsonSchema('The world and its rules', worldFile), builtInWorld),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, `${JSON.stringify(schema, null, 2)}\n`]),
  );
}
