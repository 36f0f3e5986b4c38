// Writes the example's models and heightmap: npm run example:make
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { fox, robot } from './bodies.ts';
import { paintHeightmap } from './heightmap.ts';
import * as items from './items.ts';
import { rigidModel } from './model.ts';
import * as props from './props.ts';

const folder = fileURLToPath(new URL('..', import.meta.url));
const io = new NodeIO();
const { sword, ...others } = { ...items, ...props };

await mkdir(join(folder, 'models'), { recursive: true });
// One model is a .gltf, with its buffer and texture beside it, to show that form too.
await io.write(join(folder, 'models/sword.gltf'), rigidModel('sword', sword));
for (const [name, parts] of Object.entries(others)) {
  await io.write(join(folder, `models/${name}.glb`), rigidModel(name, parts));
}
await io.write(join(folder, 'models/fox.glb'), fox);
await io.write(join(folder, 'models/robot.glb'), robot);
await writeFile(join(folder, 'heightmap.png'), paintHeightmap());
