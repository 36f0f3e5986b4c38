import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cameraJsonSchema } from '@tidewake/camera-core';
import {
  MOST_ENTRIES,
  bodyEntry,
  gatherFeatures,
  itemFormat,
  itemsFile,
  worldFormat,
} from '@tidewake/schema/internal';
import { isSection } from '@tidewake/server-core/internal';
import JSON5 from 'json5';
import { z } from 'zod';
import { ROOT, importFeatures } from '../project.ts';

const DATA = join(ROOT, 'assets/data');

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
export async function jsonSchemaFiles(): Promise<Record<string, string>> {
  const { features } = gatherFeatures(await importFeatures(['shared.ts']));
  const builtInWorld: unknown = JSON5.parse(readFileSync(join(DATA, 'world.json'), 'utf8'));
  // itemsFile checks its entries one by one in code, which JSON Schema cannot see into.
  const items = z.strictObject({
    ...itemsFile.shape,
    items: z.array(itemFormat(features)).max(MOST_ENTRIES),
    bodies: z.array(bodyEntry).max(MOST_ENTRIES).optional(),
  });
  const schemas = {
    'camera.schema.json': cameraJsonSchema(),
    'items.schema.json': toJsonSchema('Items and bodies', items),
    'world.schema.json': excuseKeys(
      toJsonSchema('The world and its rules', worldFormat(features)),
      builtInWorld,
    ),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, `${JSON.stringify(schema, null, 2)}\n`]),
  );
}

export async function writeJsonSchemas(): Promise<void> {
  for (const [name, text] of Object.entries(await jsonSchemaFiles())) {
    writeFileSync(join(DATA, name), text);
    console.log(`Wrote assets/data/${name}`);
  }
}
