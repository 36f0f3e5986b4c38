// Writes the demo's cave and its creature, and the starter's tower: npm run levels:make
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from '../run.js';
import { cave } from './cave.ts';
import { spitter } from './spitter.ts';
import { arch, tower } from './tower.ts';

const FILES = {
  'assets/data/levels/cave.glb': cave,
  'assets/data/models/spitter.glb': spitter,
  'starter/assets/data/levels/arch.glb': arch,
  'starter/assets/data/levels/tower.glb': tower,
};

for (const [path, make] of Object.entries(FILES)) {
  await mkdir(dirname(join(ROOT, path)), { recursive: true });
  await writeFile(join(ROOT, path), await make().toGlb());
}
