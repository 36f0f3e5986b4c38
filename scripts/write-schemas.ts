import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_DATA } from '../apps/server/src/paths.ts';
import { jsonSchemaFiles } from './json-schemas.ts';

for (const [name, text] of Object.entries(jsonSchemaFiles())) {
  writeFileSync(join(BUILT_IN_DATA, name), text);
  console.log(`Wrote assets/data/${name}`);
}
